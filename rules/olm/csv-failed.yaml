id: csv-failed
title: An operator's install does not succeed
severity: error
grace: 10m
confidence: low
in_any_namespace: true
summary: "{subject} does not install"
match:
  check: csv-failed
explanation: >-
  The ClusterServiceVersion has not reached Succeeded. Its copies in other namespaces only mirror
  it.
next_steps:
  - text: Read its state and recent events.
    command: oc describe {object}
  - text: Collect its namespace; a must-gather has only its OLM objects.
    command: oc adm inspect namespace/{namespace}
examples:
  fires:
    - cause: ClusterServiceVersion/shop/database.v2
      objects:
        - kind: ClusterServiceVersion
          metadata: {name: database.v2, namespace: shop}
          status: {phase: Failed, reason: InstallCheckFailed, lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: ClusterServiceVersion
          metadata: {name: database.v2, namespace: shop}
          status: {phase: Pending, reason: Copied, lastTransitionTime: '2024-01-01T11:00:00Z'}
    - objects:
        - kind: ClusterServiceVersion
          metadata: {name: database.v2, namespace: shop}
          status: {phase: Succeeded, reason: InstallSucceeded, lastTransitionTime: '2024-01-01T11:00:00Z'}
