id: operatorgroup-count-wrong
title: A namespace does not have exactly one OperatorGroup
severity: error
grace: 10m
confidence: medium
summary: "An operator cannot install because its namespace has no OperatorGroup, or several"
match:
  signature:
    patterns:
      - 'no operator group found that is managing this namespace'
      - 'csv in namespace with no operatorgroups'
      - 'more than one operator group\(s\) are managing this namespace'
      - 'csv created in namespace with multiple operatorgroups'
explanation: >-
  OLM needs exactly one OperatorGroup in the namespace of a Subscription. The web console creates one,
  and a manifest often adds a second or forgets it. The namespace openshift-operators already has one.
next_steps:
  - text: List them.
    command: oc get operatorgroups -A
  - text: Create one OperatorGroup, or delete the extra one.
    risk: The remaining group decides which namespaces all operators there watch.
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/lib/scoped/querier.go
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/olm/operator.go
examples:
  fires:
    - message: 'csv created in namespace with multiple operatorgroups, can''t pick one automatically'
    - message: 'attenuated service account query failed - no operator group found that is managing this namespace'
  quiet:
    - message: 'operatorgroup shop/default created'
