id: container-was-refused
title: A container could not be created
severity: warning
confidence: medium
summary: "A container of {subject} could not be created"
match:
  ended:
    kinds: [Pod]
    event: '^Failed$'
    message: '^Error: (?:[^EI]|E[^r]|I[^m])'
    lasts: 45s
explanation: >-
  The kubelet or the runtime could not set the container up. The message says what was missing.
next_steps:
  - text: Read its events from that time.
    command: oc get events -n {namespace}
examples:
  fires:
    - objects:
        - kind: Event
          involvedObject: {kind: Pod, name: web-1, namespace: shop}
          type: Warning
          reason: Failed
          message: 'Error: container has runAsNonRoot'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:05:00Z'
          count: 9
  quiet:
    - objects:
        - kind: Event
          involvedObject: {kind: Pod, name: web-1, namespace: shop}
          type: Warning
          reason: Failed
          message: 'Error: ErrImagePull'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:05:00Z'
          count: 9
