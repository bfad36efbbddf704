id: subscription-unresolvable
title: A Subscription cannot be resolved
severity: error
grace: 10m
persistent: true
confidence: high
in_any_namespace: true
summary: "{subject} cannot be resolved, so nothing in its namespace installs or updates"
match:
  check: subscription-unresolvable
explanation: >-
  OLM resolves all the Subscriptions of a namespace together and reports a failure on every one. The
  message names the one at fault: usually a package, channel or version that the catalog lacks, or a
  CSV that no Subscription owns.
next_steps:
  - text: Compare its channel and starting version with what the catalog offers.
    command: oc get packagemanifest {package} -n {catalog_namespace} -o yaml
  - text: Read the Subscription.
    command: oc get subscriptions.operators.coreos.com {name} -n {namespace} -o yaml
  - text: Correct the package, channel or catalog that the message names, or remove the operator that it conflicts with.
    changes: true
references:
  - https://bugzilla.redhat.com/show_bug.cgi?id=1873030
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/catalog/operator.go
examples:
  fires:
    - cause: Subscription/shop/db
      objects:
        - kind: Subscription
          metadata: {name: db, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {name: database, channel: alpha, source: main, sourceNamespace: catalogs}
          status:
            conditions:
              - {type: ResolutionFailed, status: 'True', message: 'constraints not satisfiable: no operators found in channel alpha of package database in the catalog referenced by subscription db'}
    - cause: Subscription/shop/db
      objects:
        - kind: Subscription
          metadata: {name: db, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {name: database, channel: alpha, source: main, sourceNamespace: catalogs}
          status:
            conditions: []
        - kind: Event
          involvedObject: {kind: Namespace, name: shop}
          type: Warning
          reason: ResolutionFailed
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:58:00Z'
          message: 'constraints not satisfiable: database has a dependency without any candidates to satisfy it'
  quiet:
    - objects:
        - kind: Subscription
          metadata: {name: db, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {name: database, channel: alpha, source: main, sourceNamespace: catalogs}
          status:
            installedCSV: database.v1
            conditions: []
        - kind: Event
          involvedObject: {kind: Namespace, name: shop}
          type: Warning
          reason: ResolutionFailed
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:58:00Z'
          message: 'constraints not satisfiable: database has a dependency without any candidates to satisfy it'
