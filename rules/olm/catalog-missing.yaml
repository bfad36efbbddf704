id: catalog-missing
title: A Subscription's catalog does not exist
severity: error
grace: 10m
reported: when-linked
confidence: high
in_any_namespace: true
summary: "{subject} does not exist, and {victim} needs it"
match:
  check: catalog-missing
explanation: >-
  The Subscription names a catalog that was deleted, switched off or misspelt, or that lies in
  another namespace.
next_steps:
  - text: See which catalogs exist.
    command: oc get catalogsources -A
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/catalog/subscription/state.go
examples:
  fires:
    - cause: CatalogSource/catalogs/main
      objects:
        - kind: Subscription
          metadata: {name: db, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {name: database, channel: alpha, source: main, sourceNamespace: catalogs}
          status:
            conditions: []
        - kind: CatalogSource
          metadata: {name: other, namespace: catalogs}
          status:
            connectionState: {lastObservedState: READY}
  quiet:
    - objects:
        - kind: Subscription
          metadata: {name: db, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {name: database, channel: alpha, source: main, sourceNamespace: catalogs}
          status:
            conditions: []
        - kind: CatalogSource
          metadata: {name: main, namespace: catalogs}
          status:
            connectionState: {lastObservedState: READY}
