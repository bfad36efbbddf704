id: pod-was-evicted
title: A pod was evicted or preempted
severity: warning
confidence: medium
summary: "{subject} was evicted to make room"
match:
  ended:
    kinds: [Pod]
    event: '^(?:Evicted|Preempted)$'
explanation: >-
  The kubelet evicts a pod that uses more than it may, or when its node runs short. The scheduler
  preempts one for a pod of higher priority.
next_steps:
  - text: Read its events from that time.
    command: oc get events -n {namespace}
examples:
  fires:
    - objects:
        - kind: Event
          involvedObject: {kind: Pod, name: web-1, namespace: shop}
          type: Warning
          reason: Evicted
          message: 'The node was low on resource: memory.'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
  quiet:
    - objects:
        - kind: Event
          involvedObject: {kind: Pod, name: web-1, namespace: shop}
          type: Warning
          reason: Killing
          message: Stopping container web
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
