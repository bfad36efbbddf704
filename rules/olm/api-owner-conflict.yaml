id: api-owner-conflict
title: Two operators provide the same API
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} provides an API that another installed operator already owns"
match:
  signature:
    patterns:
      - 'intersecting operatorgroups provide the same apis|conflicting CRD owner in namespace'
    about: [ClusterServiceVersion, Subscription]
explanation: >-
  Only one operator may own an API in any namespace. The same operator is usually installed twice,
  once for all namespaces and once for a single one.
next_steps:
  - text: Find the other copy.
    command: oc get subscriptions.operators.coreos.com -A
  - text: Uninstall one, or give the two OperatorGroups separate target namespaces.
    changes: true
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/olm/operator.go
examples:
  fires:
    - message: 'intersecting operatorgroups provide the same apis'
  quiet:
    - message: 'install strategy completed with no errors'
