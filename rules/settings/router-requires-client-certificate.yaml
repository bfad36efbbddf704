id: router-requires-client-certificate
title: The routers require a client certificate
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so its routers refuse a client without a certificate"
match:
  setting:
    kind: IngressController
    name: default
    at: [spec.clientTLS.clientCertificatePolicy]
    is: 'Required'
    when: 'tls: (?:certificate required|bad certificate|handshake failure)'
    anywhere: true
    certain: true
explanation: >-
  The platform's own health checks and the console have no client certificate, so the default
  controller cannot require one.
next_steps:
  - text: Read the setting, and who wrote it.
    command: oc get {object} -o yaml --show-managed-fields
examples:
  fires:
    - cause: IngressController/openshift-ingress-operator/default
      objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'Get "https://console.apps.example.com": remote error: tls: certificate required'
        - kind: IngressController
          metadata: {name: default, namespace: openshift-ingress-operator}
          spec: {clientTLS: {clientCertificatePolicy: Required}}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'Get "https://console.apps.example.com": remote error: tls: certificate required'
        - {kind: IngressController, metadata: {name: default, namespace: openshift-ingress-operator}}
