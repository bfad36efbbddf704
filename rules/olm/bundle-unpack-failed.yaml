id: bundle-unpack-failed
title: An operator's bundle cannot be unpacked
severity: error
persistent: true
in_any_namespace: true
summary: "The bundle for {subject} cannot be unpacked"
match:
  check: bundle-unpack-failed
explanation: >-
  A Job pulls the bundle image before anything is installed. It reports only that its deadline
  passed; the reason, most often an image that cannot be pulled, is in its pod's events.
next_steps:
  - text: Look for the failed Job's events.
    command: oc get events -n {catalog_namespace} --field-selector type=Warning
  - text: Read the Subscription.
    command: oc get subscriptions.operators.coreos.com {name} -n {namespace} -o yaml
  - text: Once the image can be pulled, delete the failed Job and the ConfigMap of the same name, so that OLM tries again.
    changes: true
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/catalog/operator.go
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/bundle/bundle_unpacker.go
examples:
  fires:
    - cause: Subscription/shop/db
      objects:
        - kind: Subscription
          metadata: {name: db, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {name: database, channel: alpha, source: main, sourceNamespace: catalogs}
          status:
            conditions:
              - {type: BundleUnpackFailed, status: 'True', message: 'bundle unpacking failed. Reason: DeadlineExceeded'}
  quiet:
    - objects:
        - kind: Subscription
          metadata: {name: db, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {name: database, channel: alpha, source: main, sourceNamespace: catalogs}
          status:
            conditions:
              - {type: BundleUnpacking, status: 'True'}
