id: vm-disk-locked
title: QEMU cannot lock a virtual machine's disk
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "QEMU cannot lock a virtual machine's disk"
match:
  signature:
    patterns:
      - 'Failed to get \\*"write\\*" lock'
      - 'Is another process using the image'
    outranks: [vm-start-failed]
explanation: >-
  Another process has the disk image open. Two machines or two disks use the same claim or host path, an
  old virt-launcher or importer pod still runs, or an NFS server holds a stale lock.
next_steps:
  - text: Find every pod that uses the claim, under Used By in oc describe pvc.
  - text: Stop the other user, or give each disk its own volume.
    changes: true
# Seen in https://github.com/kubevirt/kubevirt/issues/6906
# Seen in https://github.com/kubevirt/kubevirt/issues/10785
examples:
  fires:
    - message: 'qemu-kvm: Failed to get "write" lock'
    - message: 'Is another process using the image [/var/run/kubevirt-private/vmi-disks/root/disk.img]?'
  quiet:
    - message: 'write lock released'
