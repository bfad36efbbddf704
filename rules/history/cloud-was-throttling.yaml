id: cloud-was-throttling
title: The cloud throttled the cluster's requests
severity: warning
confidence: high
summary: "The cloud throttled the requests of the cluster, and {count} objects waited for it"
match:
  check: cloud-was-throttling
explanation: >-
  Several workloads failed at once on the rate limit of the cloud's API. The limit is the account's,
  so other clusters in it may have used it up.
next_steps:
  - text: See the account's request rates for that time, in the cloud's console.
examples:
  fires:
    - cause: Infrastructure/cluster
      objects:
        - kind: Event
          involvedObject: {kind: Pod, name: db-0, namespace: shop}
          type: Warning
          reason: FailedAttachVolume
          message: 'AttachVolume.Attach failed for volume "data": RequestLimitExceeded: Request limit exceeded.'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:05:00Z'
          count: 6
        - kind: Event
          involvedObject: {kind: Pod, name: web-0, namespace: shop}
          type: Warning
          reason: FailedAttachVolume
          message: 'AttachVolume.Attach failed for volume "data": RequestLimitExceeded: Request limit exceeded.'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:05:00Z'
          count: 6
  quiet:
    - objects:
        - kind: Event
          involvedObject: {kind: Pod, name: db-0, namespace: shop}
          type: Warning
          reason: FailedAttachVolume
          message: 'AttachVolume.Attach failed for volume "data": RequestLimitExceeded: Request limit exceeded.'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:05:00Z'
          count: 6
