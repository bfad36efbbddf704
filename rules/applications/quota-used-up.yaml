id: quota-used-up
title: A quota leaves no room for a missing object
severity: error
grace: 10m
reported: when-linked
confidence: medium
summary: "{subject} limits {resources}, and an object that it counts is missing"
match:
  check: quota-used-up
explanation: >-
  The API server refuses an object that would exceed a quota, and tells only the client that asked.
  No event is left, so this is inferred from the quota and the missing object.
next_steps:
  - text: See what is used, then raise the quota or free some of it, and create the object again.
    command: oc describe {object}
references:
  - https://kubernetes.io/docs/concepts/policy/resource-quotas/
examples:
  fires:
    - cause: ResourceQuota/shop/claims
      objects:
        - &quota {kind: ResourceQuota, metadata: {name: claims, namespace: shop}, status: {hard: {persistentvolumeclaims: '1'}, used: {persistentvolumeclaims: '1'}}}
        - kind: Pod
          metadata: {name: web-0, namespace: shop}
          status:
            phase: Pending
            conditions: [{type: PodScheduled, status: 'False', message: 'persistentvolumeclaim "data" not found'}]
  quiet:
    - objects: [*quota]
