id: volume-not-prepared
title: The kubelet cannot format a volume or set its group
severity: error
grace: 10m
confidence: medium
summary: "The kubelet cannot format a volume or set its group"
match:
  signature:
    patterns:
      - 'format of disk "\S+" failed'
      - 'applyFSGroup failed for vol'
    general: true
    outranks: [volume-mount-failed]
explanation: >-
  The disk is attached, but writing to it failed. It is read-only, held by multipath, too small for the
  file system, or has I/O errors. On NFS, root_squash forbids the change of group.
next_steps:
  - text: Read the end of the message, and the node's kernel log and lsblk.
references:
  - https://github.com/kubernetes/mount-utils/blob/master/mount_linux.go
  - https://github.com/openshift/kubernetes/blob/master/pkg/volume/csi/csi_mounter.go
examples:
  fires:
    - message: 'MountVolume.MountDevice failed for volume "pvc-1" : format of disk "/dev/sdb" failed: type:("ext4")'
    - message: 'MountVolume.SetUp failed for volume "pvc-1" : applyFSGroup failed for vol 1a: error'
  quiet:
    - message: 'Disk successfully formatted'
