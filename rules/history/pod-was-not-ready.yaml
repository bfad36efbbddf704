id: pod-was-not-ready
title: A pod failed its probes
severity: warning
confidence: low
summary: "{subject} failed its probes"
match:
  ended:
    kinds: [Pod]
    event: '^(?:Unhealthy|NodeNotReady)$'
    min_count: 10
    lasts: 90s
    gap: 1m
explanation: >-
  It got no traffic while it was not ready. Probes also fail for a moment whenever a pod starts or
  stops.
next_steps:
  - text: Read its events from that time.
    command: oc get events -n {namespace}
examples:
  fires:
    - objects:
        - kind: Event
          involvedObject: {kind: Pod, name: web-1, namespace: shop}
          type: Warning
          reason: Unhealthy
          message: 'Readiness probe failed: 500'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:05:00Z'
          count: 30
  quiet:
    - objects:
        - kind: Event
          involvedObject: {kind: Pod, name: web-1, namespace: shop}
          type: Warning
          reason: Unhealthy
          message: 'Readiness probe failed: 500'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
