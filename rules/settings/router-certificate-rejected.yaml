id: router-certificate-rejected
title: Clients reject the routers' default certificate
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so its routers answer with the certificate in that Secret, which their clients reject"
match:
  setting:
    kind: IngressController
    name: default
    at: [spec.defaultCertificate.name]
    when: '\.apps\.[^ ]+ .*x509: certificate (?:has expired|is valid for)'
    anywhere: true
    certain: true
explanation: >-
  Nothing renews a certificate that was supplied, and it must cover every name under the apps
  domain.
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
                message: 'Get "https://console.apps.example.com": x509: certificate has expired or is not yet valid'
        - kind: IngressController
          metadata: {name: default, namespace: openshift-ingress-operator}
          spec: {defaultCertificate: {name: wildcard}}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'Get "https://console.apps.example.com": x509: certificate has expired or is not yet valid'
        - {kind: IngressController, metadata: {name: default, namespace: openshift-ingress-operator}}
