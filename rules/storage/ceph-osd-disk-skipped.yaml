id: ceph-osd-disk-skipped
title: Rook finds no disk that it can use for an OSD
severity: error
grace: 10m
confidence: medium
summary: "Rook finds no disk that it can use for an OSD"
match:
  signature:
    patterns:
      - 'skipping OSD configuration as no devices matched the storage settings'
      - 'skipping device "\S+" because it contains a filesystem'
      - 'is part of a different ceph cluster'
      - 'no valid nodes available to run osds'
    general: true
explanation: >-
  Rook uses only empty raw disks that match its device and node settings. The disks hold a file system,
  LVM or data of an earlier Ceph cluster, or the filter or placement matches nothing. It is normal for
  the system disk to be skipped.
next_steps:
  - text: Read the log of each rook-ceph-osd-prepare pod, and lsblk -f on the node.
    command: oc get pods -A -l app=rook-ceph-osd-prepare
  - text: If the disk's content is not needed, wipe it and restart the Rook operator.
    risk: Wiping destroys everything on the disk.
references:
  - https://github.com/rook/rook/blob/HEAD/pkg/daemon/ceph/osd/daemon.go
  - https://github.com/rook/rook/blob/HEAD/pkg/daemon/ceph/osd/encryption.go
  - https://github.com/rook/rook/blob/HEAD/pkg/operator/ceph/cluster/osd/create.go
examples:
  fires:
    - message: 'cephosd: skipping OSD configuration as no devices matched the storage settings for this node "worker-0"'
    - message: 'cephosd: skipping device "sdb" because it contains a filesystem "ext4"'
    - message: 'encrypted disk "sdb" is part of a different ceph cluster "1a2b"'
    - message: 'op-osd: no valid nodes available to run osds'
  quiet:
    - message: 'cephosd: device "sdb" is available'
