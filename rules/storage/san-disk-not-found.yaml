id: san-disk-not-found
title: A node cannot find an iSCSI or Fibre Channel disk
severity: error
grace: 10m
confidence: medium
summary: "A node cannot find the iSCSI or Fibre Channel disk of a volume"
match:
  signature:
    patterns:
      - 'failed to get any path for iscsi disk'
      - 'no fc disk found'
    general: true
    outranks: [volume-mount-failed]
explanation: >-
  The node could not log in to the target, or the LUN is not presented to it. Check that the array
  knows this node's initiator name or WWPN, and that the portal, LUN number and CHAP secret are right.
  For iSCSI, iscsid must run and port 3260 must be open.
next_steps:
  - text: On the node, list the iSCSI sessions.
    command: iscsiadm -m session
  - text: Map the LUN to every node that can run the pod, or correct the volume's target.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/volume/iscsi/iscsi_util.go
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/volume/fc/fc_util.go
examples:
  fires:
    - message: 'MountVolume.WaitForAttach failed for volume "pv-1" : failed to get any path for iscsi disk, last err seen:'
  quiet:
    - message: 'iscsi: successfully attached disk'
