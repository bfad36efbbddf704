id: namespace-terminating
title: A namespace is stuck terminating
severity: error
grace: 10m
settle: 10m
persistent: true
confidence: high
summary: "{subject} was deleted and is stuck terminating"
match:
  check: namespace-terminating
explanation: >-
  Nothing can be created in a namespace that is being deleted. It stays until every object in it is
  gone, so one finalizer or one unavailable API keeps it for ever.
next_steps:
  - text: See what remains, and which finalizer holds it.
    command: oc get namespace {name} -o jsonpath={.status.conditions}
  - text: Repair the controller that owns the finalizer. Remove a finalizer by hand only when that controller is gone for good.
    risk: A finalizer removed by hand leaves behind whatever it was to clean up.
examples:
  fires:
    - cause: Namespace/shop
      objects:
        - kind: Namespace
          metadata: {name: shop, deletionTimestamp: '2024-01-01T11:00:00Z'}
          status: {phase: Terminating}
  quiet:
    - objects:
        - kind: Namespace
          metadata: {name: shop, deletionTimestamp: '2024-01-01T11:59:00Z'}
          status: {phase: Terminating}
