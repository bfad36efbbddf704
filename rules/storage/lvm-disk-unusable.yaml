id: lvm-disk-unusable
title: LVM Storage finds no disk for its volume group
severity: error
grace: 10m
confidence: medium
summary: "LVM Storage finds no disk for its volume group"
match:
  signature:
    patterns:
      - 'there were no available devices to create it'
      - 'has children block devices and could not be considered'
      - 'has an invalid filesystem signature'
    general: true
explanation: >-
  LVM Storage uses only empty disks. Those that it found have partitions, a file system or an old volume
  group, or deviceSelector matches none. It is normal for the system disk to be excluded.
next_steps:
  - text: Read the excluded devices and their reasons.
    command: oc get lvmvolumegroupnodestatuses -A -o yaml
  - text: Attach an empty disk, or wipe one whose content is not needed.
    risk: Wiping destroys everything on the disk.
references:
  - https://github.com/openshift/lvm-operator/blob/HEAD/internal/controllers/vgmanager/controller.go
  - https://github.com/openshift/lvm-operator/blob/HEAD/internal/controllers/vgmanager/filter/filter.go
examples:
  fires:
    - message: 'the volume group vg1 does not exist and there were no available devices to create it'
    - message: '/dev/sdb has children block devices and could not be considered'
    - message: '/dev/sdb has an invalid filesystem signature (xfs) and cannot be used'
  quiet:
    - message: 'volume group vg1 is ready'
