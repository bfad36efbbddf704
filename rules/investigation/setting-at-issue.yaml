id: setting-at-issue
title: A failure leads back to a setting
severity: error
grace: 10m
confidence: medium
summary: "{victim} fails on {term}, which {subject} also lists"
match:
  check: setting-at-issue
explanation: >-
  The value in the error was written into this object by someone. Either it is wrong there, or what
  it stands for is not as it was expected to be.
next_steps:
  - text: Check the value.
    command: oc get {object} -o yaml
  - text: Correct {term} in {subject}.
    changes: true
examples:
  fires:
    - cause: OAuth/cluster
      objects:
        - kind: ClusterOperator
          metadata: {name: authentication}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z',
                 message: 'sso.exmaple.com answers with a web page'}
        - kind: OAuth
          metadata: {name: cluster}
          spec: {identityProviders: [{name: sso, openID: {issuer: 'https://sso.exmaple.com'}}]}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: authentication}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z',
                 message: 'sync failed'}
        - kind: OAuth
          metadata: {name: cluster}
          spec: {identityProviders: [{name: sso, openID: {issuer: 'https://sso.example.com'}}]}
