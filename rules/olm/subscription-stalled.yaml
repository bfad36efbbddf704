id: subscription-stalled
title: A Subscription never installs and reports nothing
severity: error
grace: 10m
persistent: true
in_any_namespace: true
summary: "{subject} has no InstallPlan, and OLM does not say why"
match:
  check: subscription-stalled
explanation: >-
  OLM makes an InstallPlan within a minute or so. With healthy catalogs and no error, the package,
  channel or starting version is probably misspelt; catalog contents are never gathered, so that
  cannot be proven here.
next_steps:
  - text: Compare its channel and starting version with what the catalog offers.
    command: oc get packagemanifest {package} -n {catalog_namespace} -o yaml
  - text: If they are right, check that the catalog operator is working.
    command: oc logs -n openshift-operator-lifecycle-manager deployment/catalog-operator --tail=100
references:
  - https://bugzilla.redhat.com/show_bug.cgi?id=1873030
examples:
  fires:
    - cause: Subscription/shop/db
      objects:
        - kind: Subscription
          metadata: {name: db, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {name: database, channel: alpha, source: main, sourceNamespace: catalogs}
          status:
            conditions: []
  quiet:
    - objects:
        - kind: Subscription
          metadata: {name: db, namespace: shop, creationTimestamp: '2024-01-01T11:59:00Z'}
          spec: {name: database, channel: alpha, source: main, sourceNamespace: catalogs}
          status:
            conditions: []
    - objects:
        - kind: Subscription
          metadata: {name: db, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {name: database, channel: alpha, source: main, sourceNamespace: catalogs}
          status:
            installedCSV: database.v1
            conditions: []
