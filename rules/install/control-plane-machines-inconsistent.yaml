id: control-plane-machines-inconsistent
title: The control plane machine set does not match the nodes
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that the control plane machine set does not match the nodes"
match:
  signature:
    patterns:
      - 'Found \d+ unmanaged node\(s\)|found unmanaged control plane nodes'
      - '[Nn]o ready control plane machines'
      - 'Observed \d+ (?:replacement machine\(s\) in error state|index\(es\) in excess|updated machine\(s\) in excess)'
    general: true
explanation: >-
  The ControlPlaneMachineSet acts only when each control plane node has one running Machine. A node
  without a Machine, a failed replacement or a surplus Machine stops it. During an install, or if the
  machine controller cannot reach the cloud, the Machines are not linked to their nodes.
next_steps:
  - text: Compare the Machines' phases and nodes with the control plane nodes.
    command: oc get machines -n openshift-machine-api -o wide
  - text: If a replacement Machine has failed, correct the cause and delete only that Machine.
    risk: Deleting a working control plane Machine can cost etcd its quorum.
references:
  - https://github.com/openshift/cluster-control-plane-machine-set-operator/blob/main/pkg/controllers/controlplanemachineset/controller.go
examples:
  fires:
    - message: 'Found 1 unmanaged node(s)'
  quiet:
    - message: 'Observed 1 replica(s) in need of update'
