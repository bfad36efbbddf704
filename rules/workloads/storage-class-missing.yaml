id: storage-class-missing
title: A StorageClass is missing
severity: error
grace: 10m
confidence: high
summary: "{subject} does not exist, and {victim} needs it"
match:
  signature:
    patterns:
      - 'storageclass(?:es)?\.storage\.k8s\.io "(?P<class>[^"]+)" not found'
    about: [PersistentVolumeClaim, Pod]
    blame: {kind: StorageClass, name: "{class}"}
explanation: >-
  The claim asks for a StorageClass that the cluster does not have, so no volume is made for it.
  The class of an existing claim cannot be changed.
next_steps:
  - text: See which classes exist.
    command: oc get storageclasses
  - text: Create the class, or correct the configuration and recreate the Pending claim.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/controller/volume/persistentvolume/pv_controller.go
examples:
  fires:
    - cause: StorageClass/fast
      message: 'storageclass.storage.k8s.io "fast" not found'
  quiet:
    - message: 'failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = backend offline'
