id: volume-resize-refused
title: A volume cannot be resized
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A claim cannot be resized in this way"
match:
  signature:
    patterns:
      - 'only dynamically provisioned pvc can be resized'
      - 'storage: Forbidden: field can not be less than (?:previous value|status\.capacity)'
    outranks: [request-forbidden, value-invalid, object-rejected-as-invalid]
explanation: >-
  A claim can only grow, and only if its StorageClass has allowVolumeExpansion. A manifest or chart
  that still has the old, smaller size is refused too.
next_steps:
  - text: See which classes allow expansion.
    command: oc get storageclasses
  - text: Use a size that is not below the present one. Enable allowVolumeExpansion if the driver supports it, or copy the data to a new claim.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/plugin/pkg/admission/storage/persistentvolume/resize/admission.go
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/apis/core/validation/validation.go
examples:
  fires:
    - message: 'persistentvolumeclaims "data" is forbidden: only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize'
    - message: 'The PersistentVolumeClaim "data" is invalid: spec.resources.requests.storage: Forbidden: field can not be less than previous value'
  quiet:
    - message: 'MountVolume.NodeExpandVolume succeeded for volume "pvc-1"'
