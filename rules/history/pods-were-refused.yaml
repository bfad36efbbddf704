id: pods-were-refused
title: A workload's new pods were refused
severity: warning
confidence: medium
summary: "{subject} could not create its pods"
match:
  ended:
    kinds: [ReplicaSet, ReplicationController, DaemonSet, StatefulSet, Job]
    event: '^FailedCreate$'
    min_count: 5
    lasts: 20s
explanation: >-
  The API server refused the pods that its controller tried to create. The message says which check
  refused them.
next_steps:
  - text: Read its events from that time.
    command: oc get events -n {namespace}
examples:
  fires:
    - cause: Deployment/shop/web
      objects:
        - kind: Event
          involvedObject: {kind: ReplicaSet, name: web-5d8, namespace: shop}
          type: Warning
          reason: FailedCreate
          message: 'Error creating: no'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:03:00Z'
          count: 12
  quiet:
    - objects:
        - kind: Event
          involvedObject: {kind: ReplicaSet, name: web-5d8, namespace: shop}
          type: Warning
          reason: FailedCreate
          message: 'Error creating: no'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
