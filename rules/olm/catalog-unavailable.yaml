id: catalog-unavailable
title: A catalog does not answer
severity: warning
in_any_namespace: true
summary: "{subject} does not answer"
match:
  check: catalog-unavailable
explanation: >-
  Resolution consults every catalog that a namespace can see, so one that is down can block
  Subscriptions to all the others. While no Subscription is blocked, it is only a risk.
next_steps:
  - text: Look at its pod.
    command: oc get pods -n {namespace} -l olm.catalogSource={name}
  - text: Repair its pod or its image. On a disconnected cluster, switch the default catalogs off in operatorhubs.config.openshift.io/cluster.
    changes: true
examples:
  fires:
    - cause: CatalogSource/catalogs/main
      objects:
        - kind: CatalogSource
          metadata: {name: main, namespace: catalogs}
          status:
            connectionState: {lastObservedState: TRANSIENT_FAILURE}
  quiet:
    - objects:
        - kind: CatalogSource
          metadata: {name: main, namespace: catalogs}
          status:
            connectionState: {lastObservedState: READY}
    - objects:
        - kind: CatalogSource
          metadata: {name: main, namespace: catalogs}
          status:
            connectionState: {lastObservedState: CONNECTING}
