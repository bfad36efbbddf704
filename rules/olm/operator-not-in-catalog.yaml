id: operator-not-in-catalog
title: A catalog lacks what a Subscription asks for
severity: error
grace: 10m
confidence: medium
summary: "The catalog does not offer the package, channel or version that a Subscription names"
match:
  signature:
    patterns:
      - 'no operators found (?:from catalog|in package|in channel|with name|matching the criteria of subscription) \S+'
explanation: >-
  The Subscription's name, channel, startingCSV, source or sourceNamespace does not match any catalog.
  Channels change between OpenShift versions, and a mirrored catalog has only what was mirrored. "From
  catalog" means that the whole catalog is missing or empty. One such Subscription blocks all others
  in its namespace.
next_steps:
  - text: See which packages each catalog offers.
    command: oc get packagemanifests -n openshift-marketplace
  - text: Correct the Subscription, or add the package and channel to the mirrored catalog.
    changes: true
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/registry/resolver/resolver.go
examples:
  fires:
    - message: 'constraints not satisfiable: no operators found in channel stable of package db in the catalog referenced by subscription db, subscription db exists'
  quiet:
    - message: 'all available catalogsources are healthy'
