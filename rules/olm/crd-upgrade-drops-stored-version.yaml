id: crd-upgrade-drops-stored-version
title: A new CRD drops a version that is still stored
severity: error
grace: 0m
persistent: true
confidence: high
summary: "{subject} cannot update CRD {crd}: it drops a version that is still stored"
match:
  signature:
    patterns:
      - 'risk of data loss updating "?(?P<crd>[\w.-]+)'
    about: [InstallPlan, Subscription, ClusterServiceVersion]
explanation: >-
  The new definition no longer has a version that the cluster lists as stored, so objects in that
  version could become unreadable. An operator release that migrates them may have been skipped,
  or the definition is left over from an older install.
next_steps:
  - text: See which versions are stored.
    command: oc get crd {crd} -o jsonpath={.status.storedVersions}
  - text: Follow the operator's own steps to migrate the objects. Remove the old version from that list only afterwards.
    changes: true
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/catalog/step.go
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/lib/crd/storage.go
examples:
  fires:
    - message: 'risk of data loss updating "carts.shop.example.com": new CRD removes version v1alpha1 that is listed as a stored version on the existing CRD'
    - message: 'risk of data loss updating carts.shop.example.com: new CRD removes version v1alpha1 that is listed as a stored version on the existing CRD'
  quiet:
    - message: 'error validating existing CRs against new CRD''s schema for "carts.shop.example.com": updated validation is too restrictive'
