id: operator-constraints-conflict
title: OLM finds no set of operators that fits
severity: error
grace: 10m
confidence: medium
summary: "OLM cannot find versions that satisfy all Subscriptions in a namespace"
match:
  signature:
    patterns:
      - 'constraints not satisfiable'
    general: true
explanation: >-
  OLM resolves all Subscriptions of a namespace together, so one conflict stops them all. "Requires an
  operator" means that a dependency is in no catalog, which is common with mirrored catalogs.
  "Provide" or "originate from package" means that two operators offer the same API or package.
next_steps:
  - text: List the Subscriptions that the message names.
    command: oc get subscriptions.operators.coreos.com -A
  - text: Add the missing dependency to a catalog, or remove the duplicate Subscription.
    changes: true
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/registry/resolver/solver/solve.go
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/registry/resolver/resolver.go
examples:
  fires:
    - message: 'constraints not satisfiable: bundle db.v1.2.0 requires an operator with package: cache and with version in range: >=1.0.0, subscription db exists'
  quiet:
    - message: 'all constraints are satisfied'
