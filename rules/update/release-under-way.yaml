id: release-under-way
title: An install or update is waiting
severity: warning
reported: when-linked
confidence: low
summary: "The release is still being applied"
match:
  check: release-under-way
logs:
  - in: ^openshift-cluster-version/
    anchors: [" on generation "]
    pattern: 'on generation \d+ in state (?P<state>\w+) at attempt'
    subject: {kind: SyncPass, name: "{state}"}
explanation: >-
  The cluster-version operator applies a release in order and waits for each operator in turn. This
  is routine until something that it waits for is broken.
next_steps:
  - text: Follow its progress.
    command: oc adm upgrade
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cvo/sync_worker.go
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
              - {type: Progressing, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z', message: 'Working towards 4.14.2: 50 of 80 done (62% complete), waiting on dns'}
        - kind: ClusterOperator
          metadata: {name: dns}
          status:
            conditions:
              - {type: Available, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            history:
              - {version: 4.14.2, state: Partial, startedTime: '2024-01-01T10:00:00Z'}
              - {version: 4.14.1, state: Completed}
            conditions:
              - {type: Progressing, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z', message: 'Working towards 4.14.2: 50 of 80 done (62% complete)'}
