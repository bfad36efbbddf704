id: volume-file-system-unmountable
title: A volume's file system cannot be mounted
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The file system on a volume is damaged, or is not of the expected type"
match:
  signature:
    patterns:
      - 'wrong fs type, bad option, bad superblock on'
      - 'can''t read superblock on /dev/'
      - '''fsck'' found errors on device \S+ but could not correct them'
    general: true
    outranks: [volume-mount-failed]
explanation: >-
  The disk is attached, but the kernel refuses its file system. It may be damaged after a storage
  outage. The fsType or a mount option may also be wrong, or an XFS clone may have the same UUID as a
  mounted volume. The kernel log says which.
next_steps:
  - text: On the node, read the kernel's reason.
    command: journalctl -k --grep 'XFS|EXT4'
  - text: If it is damaged, stop the workload, take a snapshot, and run xfs_repair or fsck on the unmounted device.
    risk: A repair can discard data. Never format the device.
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/staging/src/k8s.io/mount-utils/mount_linux.go
# Seen in https://github.com/kubernetes/kubernetes/issues/101444
# Seen in https://github.com/kubernetes-sigs/vsphere-csi-driver/issues/2808
examples:
  fires:
    - message: "MountVolume.MountDevice failed for volume \"pvc-1\" : mount failed: exit status 32\nmount: /var/lib/kubelet/plugins/a: wrong fs type, bad option, bad superblock on /dev/sdb, missing codepage or helper program, or other error."
  quiet:
    - message: 'Device /dev/sdb has errors which were corrected by fsck.'
