id: operator-error-behind-green
title: An operator quotes an error but is not degraded
severity: warning
reported: when-explained
confidence: low
summary: "{subject} quotes an error although it is not degraded"
match:
  object:
    kinds: [ClusterOperator]
    conditions: [{type: Degraded, status: "False"}, {type: Progressing, status: "True", reason: Error}]
explanation: >-
  Operators hold Degraded back for a while, and for some errors indefinitely, but the message shows
  them at once. This counts only when a signature is sure of what the message means.
next_steps:
  - text: Read the conditions of the {name} operator in full.
    command: oc describe clusteroperator {name}
examples:
  fires:
    - cause: OAuth/cluster
      objects:
        - kind: ClusterOperator
          metadata: {name: authentication}
          status:
            conditions:
              - {type: Degraded, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z', message: 'OAuthServerConfigObservationDegraded: failed to apply IDP staff config: no such user'}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: etcd}
          status:
            conditions:
              - {type: Degraded, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z', message: 'NodeControllerDegraded: All master nodes are ready'}
