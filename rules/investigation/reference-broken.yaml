id: reference-broken
title: A reference leads to nothing
severity: error
grace: 10m
confidence: high
summary: "{reference}, which {lack}"
match:
  check: reference-broken
explanation: >-
  The object that is referred to is not in the gathered list of its kind, or lacks the key that is
  read from it. It was deleted, never made, or is misspelt where it is referred to.
next_steps:
  - text: Look at it.
    command: oc get {object} -o yaml
  - text: Create what is missing, or correct the name.
    changes: true
examples:
  fires:
    - cause: Secret/openshift-config/users
      objects:
        - kind: ClusterOperator
          metadata: {name: authentication}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z',
                 message: 'sync failed'}
        - kind: OAuth
          metadata: {name: cluster}
          spec: {identityProviders: [{name: local, htpasswd: {fileData: {name: users}}}]}
        - kind: Secret
          metadata: {name: users, namespace: openshift-config}
          data: {passwd: eA==}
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
          spec: {identityProviders: [{name: local, htpasswd: {fileData: {name: users}}}]}
        - kind: Secret
          metadata: {name: users, namespace: openshift-config}
          data: {htpasswd: eA==}
