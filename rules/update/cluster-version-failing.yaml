id: cluster-version-failing
title: ClusterVersion reports a failure
severity: error
grace: 10m
confidence: low
summary: "{subject} is failing"
match:
  check: cluster-version-failing
explanation: >-
  The cluster-version operator cannot finish applying the release. Its Failing condition names what
  it waits for; Available stays True through most outages and says nothing.
next_steps:
  - text: See what the update is waiting for.
    command: oc adm upgrade
  - text: Read the cluster-version operator's log for the full error.
    command: oc logs -n openshift-cluster-version deployment/cluster-version-operator --tail=200
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cvo/status.go
examples:
  fires:
    - cause: ClusterVersion/version
      objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            history:
              - {version: 4.14.2, state: Partial, startedTime: '2024-01-01T10:00:00Z'}
              - {version: 4.14.1, state: Completed}
            conditions:
              - {type: Failing, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z', message: an unknown error has occurred}
  quiet:
    - objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            history:
              - {version: 4.14.2, state: Partial, startedTime: '2024-01-01T10:00:00Z'}
              - {version: 4.14.1, state: Completed}
            conditions:
              - {type: Failing, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
    - objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            history:
              - {version: 4.14.2, state: Completed, startedTime: '2024-01-01T10:00:00Z'}
              - {version: 4.14.1, state: Completed}
            conditions:
              - {type: Failing, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z', message: Cluster operator dns is not available}
        - kind: ClusterOperator
          metadata: {name: dns}
          status:
            conditions:
              - {type: Available, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
