id: nfs-csi-mount-failed
title: The CSI driver cannot mount an NFS export
severity: error
grace: 10m
confidence: medium
summary: "The CSI driver cannot mount an NFS export"
match:
  signature:
    patterns:
      - 'error mounting NFS volume \S+ on mountpoint \S+ exit status'
    general: true
    outranks: [volume-mount-failed]
explanation: >-
  The driver's node pod ran mount and it failed. The export policy does not include the node's address,
  a firewall blocks NFS, or the class's mount options ask for an NFS version that the server does not
  offer.
next_steps:
  - text: Read the driver's node pod log, and try the same mount with the same options on that node.
# Seen in https://github.com/NetApp/trident/issues/754
examples:
  fires:
    - message: 'MountVolume.SetUp failed for volume "pvc-1" : rpc error: code = Internal desc = error mounting NFS volume 192.0.2.5:/data on mountpoint /mnt: exit status 255'
  quiet:
    - message: 'NFS volume mounted'
