id: crd-upgrade-rejects-existing-objects
title: Existing objects do not fit a new CRD
severity: error
grace: 0m
persistent: true
confidence: high
summary: "{subject} cannot update CRD {crd}: existing objects do not fit its new schema"
match:
  signature:
    patterns:
      - 'error validating existing CRs against? new CRD''s schema(?: for "|: )(?P<crd>[\w.-]+)'
    about: [InstallPlan, Subscription, ClusterServiceVersion]
explanation: >-
  OLM checks every existing object against the schema that the new operator version brings, and at
  least one fails. It leaves the old version in place instead of making that object unusable.
next_steps:
  - text: List the objects. The message names the field that fails.
    command: oc get {crd} -A
  - text: Correct or remove those objects, then have OLM make a new InstallPlan by recreating the Subscription.
    changes: true
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/catalog/step.go
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/catalog/operator.go
examples:
  fires:
    - message: 'error validating existing CRs against new CRD''s schema for "carts.shop.example.com": error validating shop.example.com/v1, Kind=Cart "shop/main": updated validation is too restrictive: [].spec.size: Required value'
    - message: 'error validating existing CRs agains new CRD''s schema: carts.shop.example.com: error validating custom resource against new schema'
  quiet:
    - message: 'risk of data loss updating "carts.shop.example.com": new CRD removes version v1alpha1 that is listed as a stored version on the existing CRD'
