id: ceph-mount-failed
title: A node cannot mount a Ceph volume
severity: error
grace: 10m
confidence: medium
summary: "A node cannot map or mount a Ceph volume"
match:
  signature:
    patterns:
      - '[Nn]o mds server is up or the cluster is laggy'
      - 'rbd: map failed'
    general: true
    outranks: [volume-mount-failed]
explanation: >-
  The node's kernel could not open the volume. Ceph may be unhealthy, or the node cannot reach ports
  3300, 6789 and 6800 to 7300 of its daemons. A rejected key or a feature that the kernel lacks gives
  the same message, and the kernel log says which.
next_steps:
  - text: Check Ceph's health.
    command: oc get cephclusters -A
  - text: On the node, read the kernel's reason.
    command: journalctl -k --grep 'ceph|rbd'
references:
  - https://github.com/ceph/ceph-csi/blob/devel/internal/rbd/rbd_attach.go
# Seen in https://github.com/rook/rook/issues/15544
examples:
  fires:
    - message: 'ceph: No mds server is up or the cluster is laggy'
    - message: 'rbd: map failed with error an error (exit status 110) occurred while running rbd args: [map pool/csi-vol-1]'
  quiet:
    - message: 'libceph: mon0 (1)192.0.2.31:6789 session established'
