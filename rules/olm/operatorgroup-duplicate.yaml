id: operatorgroup-duplicate
title: A namespace has more than one OperatorGroup
severity: error
persistent: true
confidence: high
in_any_namespace: true
summary: "Namespace {home} has more than one OperatorGroup; {name} is the newest"
match:
  check: operatorgroup-duplicate
explanation: >-
  OLM installs nothing in a namespace with several OperatorGroups, because it cannot tell which
  namespaces an operator should watch.
next_steps:
  - text: List them.
    command: oc get operatorgroups -n {home}
  - text: Delete all but one.
    risk: The operators there then watch only the namespaces of the one that is left.
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/lib/scoped/querier.go
examples:
  fires:
    - cause: OperatorGroup/shop/b
      objects:
        - kind: ClusterServiceVersion
          metadata: {name: database.v2, namespace: shop}
          status: {phase: Failed, reason: TooManyOperatorGroups, lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: OperatorGroup
          metadata: {name: a, namespace: shop}
        - kind: OperatorGroup
          metadata: {name: b, namespace: shop}
  quiet:
    - objects:
        - kind: ClusterServiceVersion
          metadata: {name: database.v2, namespace: shop}
          status: {phase: Succeeded, reason: InstallSucceeded, lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: OperatorGroup
          metadata: {name: a, namespace: shop}
