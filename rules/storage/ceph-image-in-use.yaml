id: ceph-image-in-use
title: A Ceph RBD image is still in use
severity: error
grace: 10m
confidence: medium
summary: "Ceph image {rbd} is still open on another node"
match:
  signature:
    patterns:
      - 'rbd image (?P<rbd>\S+) is still being used'
    general: true
    outranks: [volume-mount-failed]
explanation: >-
  Another client still has the image open, so the driver will not map it here. The node that ran the
  pod before is usually down or did not unmount it.
next_steps:
  - text: Find the old client with rbd status in the Ceph toolbox, and check its node.
    command: oc get nodes -o wide
  - text: Stop the old pod. If its node is lost, power the node off and give it the out-of-service taint.
    risk: If the old node still writes to the volume, the data is corrupted.
references:
  - https://github.com/ceph/ceph-csi/blob/devel/internal/rbd/rbd_attach.go
examples:
  fires:
    - message: 'MountVolume.MountDevice failed for volume "pvc-1" : rpc error: code = Internal desc = rbd image pool/csi-vol-1 is still being used'
  quiet:
    - message: 'rbd image pool/csi-vol-1 was mapped'
