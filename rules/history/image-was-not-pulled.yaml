id: image-was-not-pulled
title: A pod's image could not be pulled
severity: warning
confidence: medium
summary: "{subject} could not pull its image"
match:
  ended:
    kinds: [Pod]
    event: '^(?:Failed|BackOff|InspectFailed)$'
    message: 'pull(?:ing)? image|ErrImage|ImagePullBackOff'
    lasts: 30s
explanation: >-
  The kubelet tries again and again, with ever longer pauses. The first event says why the pull
  failed.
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
          lastTimestamp: '2024-01-01T11:00:00Z'
