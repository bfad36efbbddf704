id: progressing-time-stale
title: An operator's Progressing time predates the update
severity: note
reported: as-observation
confidence: high
summary: "{subject} reached {version}, but its Progressing time is from {gap} before that update began"
match:
  check: progressing-time-stale
explanation: >-
  Nothing is broken, but the status misleads: it suggests that the operator has not changed since
  before the update. The operator reported the new version without moving
  Progressing.lastTransitionTime.
next_steps:
  - text: Compare its conditions with the update history, and report it to the operator's maintainers.
    command: oc get clusteroperator {name} -o yaml
references:
  - https://bugzilla.redhat.com/show_bug.cgi?id=1695209
  - https://bugzilla.redhat.com/show_bug.cgi?id=1695210
examples:
  fires:
    - objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            history:
              - {version: 4.14.2, state: Completed, startedTime: '2024-01-01T10:00:00Z'}
              - {version: 4.14.1, state: Completed}
            conditions: []
        - kind: ClusterOperator
          metadata: {name: dns}
          status:
            versions:
              - {name: operator, version: 4.14.2}
            conditions:
              - {type: Progressing, status: 'False', lastTransitionTime: '2024-01-01T09:00:00Z'}
  quiet:
    - objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            history:
              - {version: 4.14.2, state: Completed, startedTime: '2024-01-01T10:00:00Z'}
              - {version: 4.14.1, state: Completed}
            conditions: []
        - kind: ClusterOperator
          metadata: {name: dns}
          status:
            versions:
              - {name: operator, version: 4.14.2}
            conditions:
              - {type: Progressing, status: 'False', lastTransitionTime: '2024-01-01T10:30:00Z'}
    - objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            history:
              - {version: 4.14.2, state: Completed, startedTime: '2024-01-01T10:00:00Z'}
              - {version: 4.14.1, state: Completed}
            conditions: []
        - kind: ClusterOperator
          metadata: {name: insights}
          status:
            versions:
              - {name: operator, version: 4.14.2}
            conditions:
              - {type: Progressing, status: 'False', lastTransitionTime: '2024-01-01T09:00:00Z'}
