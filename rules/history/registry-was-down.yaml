id: registry-was-down
title: A registry did not answer
severity: warning
confidence: high
summary: "The registry {name} failed the pulls of {count} pods"
match:
  check: registry-was-down
explanation: >-
  Pulls of different images, for several workloads, failed on the registry itself or on the way to
  it, and not on the images.
next_steps:
  - text: See the registry's status page for that time.
examples:
  fires:
    - cause: Host/quay.io
      objects:
        - kind: Event
          involvedObject: {kind: Pod, name: web-1, namespace: shop}
          type: Warning
          reason: Failed
          message: 'Failed to pull image "quay.io/shop/web:1": received unexpected HTTP status: 502 Bad Gateway'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:05:00Z'
          count: 9
        - kind: Event
          involvedObject: {kind: Pod, name: web-1, namespace: mail}
          type: Warning
          reason: Failed
          message: 'Failed to pull image "quay.io/shop/web:1": received unexpected HTTP status: 502 Bad Gateway'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:05:00Z'
          count: 9
  quiet:
    - objects:
        - kind: Event
          involvedObject: {kind: Pod, name: web-1, namespace: shop}
          type: Warning
          reason: Failed
          message: 'Failed to pull image "quay.io/shop/web:1": received unexpected HTTP status: 502 Bad Gateway'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:05:00Z'
          count: 9
