id: catalog-switched-off
title: A default catalog that is needed is switched off
severity: error
grace: 10m
reported: when-linked
confidence: high
summary: "{subject} switches off the catalog {catalog}, which a Subscription needs"
match:
  check: catalog-switched-off
explanation: >-
  The marketplace operator deletes each default catalog that the OperatorHub disables. A
  Subscription to such a catalog gets no install and no update.
next_steps:
  - text: See which default catalogs are disabled.
    command: oc get operatorhub cluster -o yaml
  - text: Point the Subscription at a catalog that exists, such as your mirror, or enable the default one again.
    risk: A cluster without access to the internet cannot pull a default catalog.
references:
  - https://github.com/operator-framework/operator-marketplace/blob/master/pkg/defaults/catsrcHelpers.go
examples:
  fires:
    - cause: OperatorHub/cluster
      objects:
        - kind: Subscription
          metadata: {name: db, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {name: db, source: community-operators, sourceNamespace: openshift-marketplace}
          status: {conditions: []}
        - kind: OperatorHub
          metadata: {name: cluster}
          spec: {sources: [{name: community-operators, disabled: true}]}
  quiet:
    - objects:
        - kind: Subscription
          metadata: {name: db, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {name: db, source: community-operators, sourceNamespace: openshift-marketplace}
          status: {conditions: []}
        - kind: OperatorHub
          metadata: {name: cluster}
          spec: {sources: [{name: community-operators, disabled: true}]}
        - {kind: CatalogSource, metadata: {name: community-operators, namespace: openshift-marketplace}}
