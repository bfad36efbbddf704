id: pool-degraded-before-update
title: A pool is degraded
severity: warning
confidence: high
reported: before-update
before_update: blocks
summary: "{subject} is degraded, so its nodes would not be updated"
match:
  object:
    kinds: [MachineConfigPool]
    conditions: [{type: "*Degraded", status: "True"}]
explanation: >-
  The machine-config operator bars a minor update while a pool is degraded, and cannot finish any
  other.
next_steps:
  - text: Read why, and put that right first.
    command: oc describe {object}
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/operator/status.go
examples:
  fires:
    - update_to: "4.15"
      objects:
        - {kind: MachineConfigPool, metadata: {name: worker}, spec: {paused: false}, status: {machineCount: 3, updatedMachineCount: 3, conditions: [{type: NodeDegraded, status: 'True'}]}}
  quiet:
    - update_to: "4.15"
      objects:
        - {kind: MachineConfigPool, metadata: {name: worker}, spec: {paused: false}, status: {machineCount: 3, updatedMachineCount: 3, conditions: [{type: NodeDegraded, status: 'False'}]}}
