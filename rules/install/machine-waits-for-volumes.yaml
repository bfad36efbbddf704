id: machine-waits-for-volumes
title: A vSphere machine is not deleted while volumes are attached
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that a vSphere machine is not deleted while volumes are attached"
match:
  signature:
    patterns:
      - 'node \S+ has attached volumes, requeuing'
      - 'additional attached disks detected, block vm destruction'
    general: true
explanation: >-
  Destroying the VM would destroy its attached disks, so the controller waits until they are detached.
  This is normal just after a drain. If it lasts, a pod such as a DaemonSet's still uses a volume, the
  CSI driver cannot detach it, or someone added a disk by hand.
next_steps:
  - text: See what is attached to the node.
    command: oc get volumeattachments
  - text: Stop the pods that use those volumes. Detach a disk that was added by hand in vCenter, without deleting its file.
    changes: true
references:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/vsphere/reconciler.go
examples:
  fires:
    - message: 'node worker-0 has attached volumes, requeuing'
  quiet:
    - message: 'Checking attached disks before vm destroy'
