id: named-not-gathered
title: An object is named but was not gathered
severity: error
confidence: low
summary: "The trail ends at {subject}, which {by} names but which was not gathered"
match:
  check: named-not-gathered
explanation: >-
  A message holds this object responsible, and the input has nothing more on it. The cause lies
  there or beyond it.
next_steps:
  - text: Collect the object and what belongs to it, then triage that too.
    command: oc adm inspect {object}
  - text: Collect its namespace, with pods, events and logs.
    command: oc adm inspect namespace/{namespace}
examples:
  fires:
    - cause: ClusterOperator/dns
      objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            history:
              - {version: 4.14.2, state: Partial, startedTime: '2024-01-01T10:00:00Z'}
              - {version: 4.14.1, state: Completed}
            conditions:
              - {type: Failing, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z', message: Cluster operator dns is degraded}
  quiet:
    - objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            history:
              - {version: 4.14.2, state: Partial, startedTime: '2024-01-01T10:00:00Z'}
              - {version: 4.14.1, state: Completed}
            conditions:
              - {type: Failing, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z', message: Cluster operator dns is degraded}
        - kind: ClusterOperator
          metadata: {name: dns}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
