id: volume-access-mode-unsupported
title: The storage class does not support the claim's access mode
severity: error
grace: 10m
persistent: true
confidence: high
summary: "The storage class does not support the claim's access mode"
match:
  signature:
    patterns:
      - 'multi node access modes are only supported on rbd'
      - 'Volume capabilities not supported'
    outranks: [volume-provisioning-failed]
explanation: >-
  The claim usually asks for ReadWriteMany from block storage, such as a cloud disk or Ceph RBD, whose
  file system only one node can mount.
next_steps:
  - text: Read the claim's accessModes and volumeMode.
    command: oc get pvc -A
  - text: Create the claim again as ReadWriteOnce, or use a class for shared files, such as CephFS, NFS, EFS or Azure Files.
    changes: true
references:
  - https://github.com/ceph/ceph-csi/blob/HEAD/internal/rbd/controllerserver.go
examples:
  fires:
    - message: 'rpc error: code = InvalidArgument desc = multi node access modes are only supported on rbd `block` type volumes'
    - message: 'rpc error: code = InvalidArgument desc = Volume capabilities not supported'
  quiet:
    - message: 'volume capabilities confirmed'
