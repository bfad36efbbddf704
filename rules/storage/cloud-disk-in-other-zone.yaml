id: cloud-disk-in-other-zone
title: A cloud disk is in another zone than the node
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A cloud disk is in another zone than the node"
match:
  signature:
    patterns:
      - 'InvalidVolume\.ZoneMismatch'
      - 'cannot be attached to the VM because it is not in '
    general: true
    outranks: [volume-attach-failed]
explanation: >-
  A zonal disk attaches only to instances in its own zone. The PersistentVolume lacks a node affinity
  for that zone, or the class created it before the pod was scheduled.
next_steps:
  - text: Compare the disk's zone with the nodes'.
    command: oc get nodes -L topology.kubernetes.io/zone
  - text: Run the pod in the disk's zone. For new volumes, use volumeBindingMode WaitForFirstConsumer.
    changes: true
# Seen in https://github.com/kubernetes-sigs/aws-ebs-csi-driver/issues/52
# Seen in https://github.com/jrudlin/Azure/pull/7
examples:
  fires:
    - message: 'AttachVolume.Attach failed for volume "pvc-1" : InvalidVolume.ZoneMismatch: The volume ''vol-1'' is not in the same availability zone'
    - message: 'Disk pvc-1 cannot be attached to the VM because it is not in zone ''1'''
  quiet:
    - message: 'volume attached in zone 1'
