id: load-balancer-was-not-synced
title: A Service's load balancer could not be set up
severity: warning
confidence: medium
summary: "The cloud failed to set up the load balancer of {subject}"
match:
  ended:
    kinds: [Service]
    event: '^(?:SyncLoadBalancerFailed|UpdateLoadBalancerFailed)$'
    lasts: 45s
explanation: >-
  The cloud controller manager kept trying. Meanwhile the balancer was missing, or sent traffic to
  the wrong nodes. The event has the cloud's own error.
next_steps:
  - text: Read its events from that time.
    command: oc get events -n {namespace}
examples:
  fires:
    - cause: Service/shop/web
      objects:
        - kind: Event
          involvedObject: {kind: Service, name: web, namespace: shop}
          type: Warning
          reason: SyncLoadBalancerFailed
          message: 'Error syncing load balancer: failed to ensure load balancer: InternalServerError'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:04:00Z'
          count: 6
  quiet:
    - objects:
        - kind: Event
          involvedObject: {kind: Service, name: web, namespace: shop}
          type: Warning
          reason: SyncLoadBalancerFailed
          message: 'Error syncing load balancer: failed to ensure load balancer: InternalServerError'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
