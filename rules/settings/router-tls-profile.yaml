id: router-tls-profile
title: The TLS profile of the routers leaves a client out
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so its routers accept only some ciphers and TLS versions"
match:
  setting:
    kind: IngressController
    name: default
    at: [spec.tlsSecurityProfile]
    when: 'tls: handshake failure|protocol version not supported|no cipher suite supported|no supported cipherSuites|TLSConfig\.CipherSuites'
    anywhere: true
explanation: >-
  A client that has none of the ciphers or versions of the profile cannot reach any route.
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
                message: 'Get "https://console.apps.example.com": remote error: tls: handshake failure'
        - kind: IngressController
          metadata: {name: default, namespace: openshift-ingress-operator}
          spec: {tlsSecurityProfile: {type: Modern}}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'Get "https://console.apps.example.com": remote error: tls: handshake failure'
        - {kind: IngressController, metadata: {name: default, namespace: openshift-ingress-operator}}
