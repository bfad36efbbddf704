id: api-int-named-certificate
title: A named certificate replaces that of the internal API
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, so the internal API answers with a certificate that the kubelets do not trust"
match:
  setting:
    kind: APIServer
    name: cluster
    at: ['spec.servingCerts.namedCertificates[].names[]']
    is: '^api-int\.'
    when: 'https://api-int\.[^ ]+ .*x509: certificate signed by unknown authority'
    anywhere: true
    certain: true
explanation: >-
  The nodes trust only the cluster's own signer for api-int, so no named certificate may be given
  for that name.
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
                message: 'Get "https://api-int.example.com:6443/version": x509: certificate signed by unknown authority'
        - kind: APIServer
          metadata: {name: cluster}
          spec: {servingCerts: {namedCertificates: [{names: [api-int.example.com]}]}}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - type: Available
                status: 'False'
                lastTransitionTime: '2024-01-01T11:00:00Z'
                message: 'Get "https://api-int.example.com:6443/version": x509: certificate signed by unknown authority'
        - {kind: APIServer, metadata: {name: cluster}}
