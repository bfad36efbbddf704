id: service-account-issuer-untrusted
title: The cloud does not trust the issuer of service account tokens
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so the cloud must trust tokens of that issuer"
match:
  setting:
    kind: Authentication
    name: cluster
    at: [spec.serviceAccountIssuer]
    when: 'InvalidIdentityToken'
    anywhere: true
explanation: >-
  Operators trade their tokens for cloud credentials. The cloud accepts a token only from an issuer
  that it knows, and whose keys it can fetch.
next_steps:
  - text: Read the setting, and who wrote it.
    command: oc get {object} -o yaml --show-managed-fields
examples:
  fires:
    - cause: Authentication/cluster
      objects:
        - kind: ClusterOperator
          metadata: {name: ingress}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'InvalidIdentityToken: No OpenIDConnect provider found in your account'
        - kind: Authentication
          metadata: {name: cluster}
          spec: {serviceAccountIssuer: 'https://issuer.example.com'}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: ingress}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'InvalidIdentityToken: No OpenIDConnect provider found in your account'
        - {kind: Authentication, metadata: {name: cluster}}
