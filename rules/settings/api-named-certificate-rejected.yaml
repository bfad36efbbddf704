id: api-named-certificate-rejected
title: Clients reject a named certificate of the API
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so the API answers with the certificate in that Secret, which its clients reject"
match:
  setting:
    kind: APIServer
    name: cluster
    at: ['spec.servingCerts.namedCertificates[].servingCertificate.name']
    when: 'https://api(?:-int)?\.[^ ]+ .*x509: certificate (?:has expired|is valid for)'
    anywhere: true
    certain: true
explanation: >-
  Nothing renews a named certificate, and nothing checks that it covers the names for which it is
  served.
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
                message: 'Get "https://api.example.com:6443/version": x509: certificate has expired or is not yet valid'
        - kind: APIServer
          metadata: {name: cluster}
          spec: {servingCerts: {namedCertificates: [{servingCertificate: {name: api-tls}}]}}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'Get "https://api.example.com:6443/version": x509: certificate has expired or is not yet valid'
        - {kind: APIServer, metadata: {name: cluster}}
