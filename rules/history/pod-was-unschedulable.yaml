id: pod-was-unschedulable
title: A pod had no node
severity: warning
confidence: low
summary: "{subject} had no node to run on"
match:
  ended:
    kinds: [Pod]
    event: '^FailedScheduling$'
    lasts: 1m
explanation: >-
  No node passed the scheduler's filters. A replica that needs a node of its own waits like this in
  every rollout, until the old one is gone.
next_steps:
  - text: Read its events from that time.
    command: oc get events -n {namespace}
examples:
  fires:
    - objects:
        - kind: Event
          involvedObject: {kind: Pod, name: web-1, namespace: shop}
          type: Warning
          reason: FailedScheduling
          message: '0/3 nodes are available: 3 node(s) were unschedulable.'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:05:00Z'
          count: 9
  quiet:
    - objects:
        - kind: Event
          involvedObject: {kind: Pod, name: web-1, namespace: shop}
          type: Warning
          reason: FailedScheduling
          message: '0/3 nodes are available: 3 node(s) were unschedulable.'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
