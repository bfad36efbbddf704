id: claim-waits-for-pod
title: A claim waits for its first pod
severity: warning
grace: 10m
confidence: medium
summary: "A claim stays Pending until a pod uses it"
match:
  signature:
    patterns:
      - 'waiting for first consumer to be created before binding'
    general: true
explanation: >-
  This is normal for a StorageClass with WaitForFirstConsumer: the volume is created once a pod that
  uses the claim is scheduled. If such a pod exists, find why it is not scheduled. A pod that sets
  nodeName skips the scheduler, so its claim never binds.
next_steps:
  - text: See under "Used By" whether a pod uses the claim.
    command: oc describe pvc --namespace={namespace?}
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/controller/volume/persistentvolume/pv_controller.go
examples:
  fires:
    - message: 'waiting for first consumer to be created before binding'
  quiet:
    - message: 'volumeBindingMode: WaitForFirstConsumer'
