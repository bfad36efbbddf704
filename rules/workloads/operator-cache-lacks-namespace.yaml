id: operator-cache-lacks-namespace
title: An operator reads a namespace that it does not watch
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "An operator reads a namespace that it does not watch"
match:
  signature:
    patterns:
      - 'because of unknown namespace for the cache'
explanation: >-
  The operator's cache is limited to the namespaces in WATCH_NAMESPACE or in its OperatorGroup. A custom
  resource refers to an object outside them.
next_steps:
  - text: Compare the namespace in the message with the operator's target namespaces.
    command: oc get operatorgroups -A -o yaml
  - text: Move the object into a watched namespace, or add its namespace to the watched ones.
    changes: true
references:
  - https://github.com/kubernetes-sigs/controller-runtime/blob/HEAD/pkg/cache/multi_namespace_cache.go
examples:
  fires:
    - message: 'unable to get: shop/db because of unknown namespace for the cache'
  quiet:
    - message: 'cache synced'
