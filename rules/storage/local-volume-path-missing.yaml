id: local-volume-path-missing
title: A local volume's disk is not on the node
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A local volume's disk is not on the node"
match:
  signature:
    patterns:
      - 'MountVolume\.NewMounter initialization failed for volume "\S+" : path "\S+" does not exist'
      - 'MountVolume\.NodeAffinity check failed'
    general: true
    outranks: [volume-mount-failed]
explanation: >-
  A local PersistentVolume points at one path on one node. The disk was replaced or renamed at a reboot,
  the node was reinstalled, or the pod was placed on another node with nodeName.
next_steps:
  - text: Compare the volume's path and nodeAffinity with the links under /mnt/local-storage and /dev/disk/by-id on the node.
  - text: Restore the disk or the path. Name disks by /dev/disk/by-id and not by /dev/sdX.
    changes: true
references:
  - https://github.com/openshift/kubernetes/blob/master/cluster/gce/gci/mounter/mounter.go
  - https://github.com/openshift/kubernetes/blob/master/pkg/volume/util/operationexecutor/operation_generator.go
examples:
  fires:
    - message: 'MountVolume.NewMounter initialization failed for volume "local-pv-1" : path "/mnt/local-storage/disk" does not exist'
    - message: 'MountVolume.NodeAffinity check failed for volume "local-pv-1"'
  quiet:
    - message: 'path exists'
