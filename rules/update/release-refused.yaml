id: release-refused
title: The requested release was not accepted
severity: error
summary: "The requested release was not accepted, so the update has not begun"
match:
  check: release-refused
explanation: >-
  The cluster-version operator could not download or verify the release, or a precondition failed.
  It goes on reconciling the old release, so Failing and Progressing can both look fine.
next_steps:
  - text: See the reason in full.
    command: oc adm upgrade
  - text: Remove the reason, or withdraw the request with `oc adm upgrade --clear`.
    changes: true
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cvo/sync_worker.go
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
              - {type: ReleaseAccepted, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z', message: the payload was turned down}
  quiet:
    - objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            history:
              - {version: 4.14.2, state: Partial, startedTime: '2024-01-01T10:00:00Z'}
              - {version: 4.14.1, state: Completed}
            conditions:
              - {type: ReleaseAccepted, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
