id: api-tls-profile
title: The TLS profile of the API leaves a client out
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so the platform's servers accept only some ciphers and TLS versions"
match:
  setting:
    kind: APIServer
    name: cluster
    at: [spec.tlsSecurityProfile]
    when: 'tls: handshake failure|protocol version not supported|no cipher suite supported|no supported cipherSuites|TLSConfig\.CipherSuites'
    anywhere: true
explanation: >-
  The profile applies to the API servers, etcd and many operators. A client that has none of its
  ciphers or versions cannot connect.
next_steps:
  - text: Read the setting, and who wrote it.
    command: oc get {object} -o yaml --show-managed-fields
examples:
  fires:
    - cause: APIServer/cluster
      objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'remote error: tls: protocol version not supported'
        - {kind: APIServer, metadata: {name: cluster}, spec: {tlsSecurityProfile: {type: Modern}}}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'remote error: tls: protocol version not supported'
        - {kind: APIServer, metadata: {name: cluster}}
