id: nfs-export-refused
title: An NFS server refuses a mount
severity: error
grace: 10m
persistent: true
confidence: high
summary: "The NFS server does not export {export} to this node"
match:
  signature:
    patterns:
      - 'mount\.nfs4?: access denied by server while mounting (?P<export>[^\s"\\]+)'
      - 'mount\.nfs4?: mounting (?P<export>\S+) failed, reason given by server'
    general: true
    outranks: [volume-mount-failed, volume-provisioning-failed]
explanation: >-
  The server answered, but the path does not exist or is not exported to the node's address. The node
  mounts the volume, not the pod, so the export must list every node. With NFSv4 the path is relative
  to the export that has fsid=0.
next_steps:
  - text: On the NFS server, compare the exports with the path and the nodes' addresses.
    command: exportfs -v
  - text: Create or export the directory for the nodes' network, or correct the path in the volume.
    changes: true
# Seen in https://github.com/kubernetes/kubernetes/issues/108963
examples:
  fires:
    - message: "MountVolume.SetUp failed for volume \"share\" : mount failed: exit status 32\nOutput: mount.nfs: access denied by server while mounting 192.0.2.9:/exports/share"
    - message: 'mount.nfs: mounting nfs.example.com:/exports/share failed, reason given by server: No such file or directory'
  quiet:
    - message: 'mount.nfs: timeout set for Mon Jan  1 12:02:00 2024'
