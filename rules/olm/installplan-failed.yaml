id: installplan-failed
title: An InstallPlan has failed
severity: error
grace: 10m
persistent: true
confidence: high
in_any_namespace: true
summary: "{subject} {outcome}, so {csv} is not installed"
match:
  check: installplan-failed
explanation: >-
  OLM could not create one of the resources in the bundle. It does not retry a failed plan, and the
  CSV stays Pending in every namespace that it was copied to.
next_steps:
  - text: Read its full status.
    command: oc get {object} -o yaml
  - text: Fix what the message names. Then delete the Subscription and its CSV and subscribe again, so that OLM makes a new plan.
    risk: The operator is absent until it is installed again.
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/catalog/operator.go
examples:
  fires:
    - cause: InstallPlan/shop/install-a
      objects:
        - kind: InstallPlan
          metadata: {name: install-a, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec:
            clusterServiceVersionNames: [database.v2]
          status:
            phase: Failed
            conditions:
              - {type: Installed, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z', message: a step was refused}
  quiet:
    - objects:
        - kind: InstallPlan
          metadata: {name: install-a, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec:
            clusterServiceVersionNames: [database.v2]
          status:
            phase: Complete
            conditions: []
    - objects:
        - kind: InstallPlan
          metadata: {name: install-a, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec:
            clusterServiceVersionNames: [database.v2]
          status:
            phase: Failed
            conditions: []
        - kind: Subscription
          metadata: {name: db, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {name: database, channel: alpha, source: main, sourceNamespace: catalogs}
          status:
            installPlanRef: {name: install-b}
            conditions: []
