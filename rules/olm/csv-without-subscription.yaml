id: csv-without-subscription
title: An installed operator is not tied to its Subscription
severity: error
grace: 10m
confidence: medium
summary: "ClusterServiceVersion {csv} belongs to no Subscription and blocks the install"
match:
  signature:
    patterns:
      - 'clusterserviceversion (?P<csv>\S+) exists and is not referenced by a subscription'
explanation: >-
  OLM sees the installed CSV as a second copy of the operator that the Subscription wants. It was left
  by an earlier install, or the Subscription was created again and lost its status. Nothing in the
  namespace installs or updates until this is resolved.
next_steps:
  - text: Compare the CSVs with each Subscription's installedCSV.
    command: oc get subscriptions.operators.coreos.com,csv --namespace={namespace?}
  - text: Save the Subscription, delete it and that CSV, then create the Subscription again. Keep the CRDs.
    risk: The operator stops until it is installed again, and may come back in a newer version.
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/registry/resolver/variable_types.go
examples:
  fires:
    - message: 'constraints not satisfiable: subscription db exists, clusterserviceversion db.v1.2.0 exists and is not referenced by a subscription, @existing/shop//db.v1.2.0 and example/openshift-marketplace/stable/db.v1.2.0 originate from package db'
  quiet:
    - message: 'clusterserviceversion db.v1.2.0 exists'
