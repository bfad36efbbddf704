id: claim-cannot-use-volume
title: A claim cannot use the volume that it names
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A claim names a volume that is taken, gone or does not fit"
match:
  signature:
    patterns:
      - 'volume "[^"]+" already bound to a different claim'
      - 'Cannot bind to requested volume "[^"]+": '
      - 'Bound claim has lost its PersistentVolume'
explanation: >-
  A volume binds only if its size, class, access modes and volume mode fit the claim. A Released
  volume still refers to its former claim, even if the new claim has the same name. A Lost claim means
  that its PersistentVolume object was deleted, though the disk may still exist.
next_steps:
  - text: Compare the volume with the claim.
    command: oc get pv
  - text: Correct the claim. To reuse a Released volume whose policy is Retain, remove its spec.claimRef.
    risk: The next claim gets the old data.
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/controller/volume/persistentvolume/pv_controller.go
examples:
  fires:
    - message: 'volume "pv-1" already bound to a different claim.'
    - message: 'Cannot bind to requested volume "pv-1": storageClassName does not match'
  quiet:
    - message: 'volume "pv-1" bound to claim "shop/data"'
