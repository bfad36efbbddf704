id: machine-deletion-held-by-hook
title: A lifecycle hook holds a Machine
severity: warning
grace: 10m
confidence: medium
summary: "A lifecycle hook holds back the deletion of a Machine"
match:
  signature:
    patterns:
      - 'lifecycle blocked by pre-(?:drain|terminate) hook'
      - 'Drain operation currently blocked by: '
    general: true
explanation: >-
  A Machine is not drained or deleted while it has a lifecycle hook. Every control-plane Machine has
  the hook EtcdQuorumOperator, so that condition is normal on a running one. After a delete, the etcd
  operator removes the hook only when a replacement member has joined.
next_steps:
  - text: See whether a Machine is in the Deleting phase, and whether its replacement is running.
    command: oc get machines.machine.openshift.io -n openshift-machine-api
  - text: If a control-plane Machine is being deleted, create its replacement and let the etcd operator release the hook.
    changes: true
references:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machine/drain_controller.go
examples:
  fires:
    - message: 'demo-master-0: not draining machine: lifecycle blocked by pre-drain hook'
  quiet:
    - message: 'demo-worker-1: drain successful for machine'
