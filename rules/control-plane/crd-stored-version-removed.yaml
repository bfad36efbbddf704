id: crd-stored-version-removed
title: A CRD update drops a version that is still stored
severity: error
grace: 10m
persistent: true
confidence: high
summary: "A CRD update drops a version that is still stored"
match:
  signature:
    patterns:
      - 'was previously a storage version, and must remain in spec\.versions'
    outranks: [object-rejected-as-invalid]
explanation: >-
  Objects may still be stored in the old version, so the API server refuses a CRD without it. An upgrade
  skipped the release that migrates them, or this is a downgrade.
next_steps:
  - text: Read status.storedVersions of the CRD.
  - text: Upgrade through the release that migrates the objects. Or rewrite every object in the new version, and only then remove the old one from status.storedVersions.
    risk: Objects still stored in a removed version become unreadable.
references:
  - https://github.com/kubernetes/apiextensions-apiserver/blob/master/pkg/apis/apiextensions/validation/validation.go
examples:
  fires:
    - message: 'status.storedVersions[0]: Invalid value: "v1alpha1": missing from spec.versions; v1alpha1 was previously a storage version, and must remain in spec.versions'
  quiet:
    - message: 'storedVersions: [v1]'
