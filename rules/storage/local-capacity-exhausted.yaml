id: local-capacity-exhausted
title: No node has enough local storage for the claim
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "No node has enough local storage for the claim"
match:
  signature:
    patterns:
      - 'node\(s\) did not have enough free storage'
      - 'by resizer "topolvm\.io" failed: rpc error: code = Internal desc = not enough space'
explanation: >-
  The CSI driver reports less free capacity on each node than the claim asks for. With LVM Storage or
  MicroShift, the volume group is full or missing, or the driver's node pod has not reported it.
next_steps:
  - text: Read the reported capacity, and run vgs on the node.
    command: oc get csistoragecapacities -A
  - text: Add a disk to the volume group, free volumes, or ask for less.
    changes: true
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/scheduler/framework/plugins/volumebinding/binder.go
# Seen in https://github.com/topolvm/topolvm/issues/655
examples:
  fires:
    - message: '0/1 nodes are available: 1 node(s) did not have enough free storage'
    - message: 'resize volume "pvc-1" by resizer "topolvm.io" failed: rpc error: code = Internal desc = not enough space'
  quiet:
    - message: 'enough free storage'
