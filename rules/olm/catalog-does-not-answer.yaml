id: catalog-does-not-answer
title: OLM cannot read a catalog
severity: error
grace: 10m
confidence: medium
summary: "OLM cannot read an operator catalog"
match:
  signature:
    patterns:
      - 'failed to populate resolver cache from source'
      - 'error using catalogsource \S+'
      - 'error encountered while listing bundles'
      - 'targeted catalogsource \S+ (?:unhealthy|missing)'
    general: true
    outranks: [connection-refused, connection-timed-out, wait-timed-out, server-unavailable, no-route-to-host]
explanation: >-
  The catalog's pod does not answer on port 50051, or the CatalogSource does not exist. This is normal
  for a short time while the pod restarts. If it lasts, the catalog image usually cannot be pulled, as
  with the default catalogs in a disconnected cluster. One broken catalog in openshift-marketplace can
  block every Subscription.
next_steps:
  - text: Check the catalogs and their pods.
    command: oc get catalogsources,pods -n openshift-marketplace
  - text: Repair or remove the broken CatalogSource. In a disconnected cluster, set disableAllDefaultSources in the OperatorHub.
    changes: true
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/registry/resolver/cache/cache.go
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/catalog/subscription/state.go
examples:
  fires:
    - message: 'failed to populate resolver cache from source example/openshift-marketplace: failed to list bundles: rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing: dial tcp 192.0.2.40:50051: connect: connection refused"'
    - message: 'targeted catalogsource openshift-marketplace/example missing'
  quiet:
    - message: 'all available catalogsources are healthy'
