items:
- kind: Subscription
  metadata: {name: db, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
  spec: {name: database, source: redhat-operators, sourceNamespace: openshift-marketplace}
  status: {conditions: []}
- kind: CatalogSource
  metadata: {name: community-operators, namespace: openshift-marketplace}
  status: {connectionState: {lastObservedState: READY}}
- kind: OperatorHub
  metadata: {name: cluster}
  spec:
    sources:
      - name: redhat-operators
        disabled: true
kind: List
