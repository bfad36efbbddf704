id: operatorgroup-missing
title: A namespace has no OperatorGroup
severity: error
grace: 10m
persistent: true
confidence: high
in_any_namespace: true
summary: "{subject} has no OperatorGroup, so no operator installs there"
match:
  check: operatorgroup-missing
explanation: >-
  OLM needs exactly one OperatorGroup in a namespace to know which namespaces an operator there
  should watch.
next_steps:
  - text: Confirm that there is none.
    command: oc get operatorgroups -n {home}
  - text: Create one OperatorGroup there, with targets that the operator supports.
    changes: true
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/lib/scoped/querier.go
examples:
  fires:
    - cause: Namespace/shop
      objects:
        - kind: ClusterServiceVersion
          metadata: {name: database.v2, namespace: shop}
          status: {phase: Failed, reason: NoOperatorGroup, lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: ClusterServiceVersion
          metadata: {name: database.v2, namespace: shop}
          status: {phase: Succeeded, reason: InstallSucceeded, lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: OperatorGroup
          metadata: {name: a, namespace: shop}
