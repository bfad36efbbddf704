id: storage-class-unset
title: A claim has no StorageClass and no matching volume
severity: error
grace: 10m
confidence: high
summary: "{subject} has no StorageClass, and no existing volume matches it"
match:
  signature:
    patterns:
      - 'no persistent volumes available for this claim and no storage class is set'
    about: [PersistentVolumeClaim]
explanation: >-
  The claim names no class and was given no default, so it can only bind to a volume that already
  exists. None has the size and access mode that it asks for.
next_steps:
  - text: Look for a default class and for available volumes.
    command: oc get storageclasses,persistentvolumes
  - text: Create a matching volume, or give the claim a class.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/controller/volume/persistentvolume/pv_controller.go
examples:
  fires:
    - message: 'no persistent volumes available for this claim and no storage class is set'
  quiet:
    - message: 'waiting for first consumer to be created before binding'
