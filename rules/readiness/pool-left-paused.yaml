id: pool-left-paused
title: A pool is paused, with nothing to hold back yet
severity: note
confidence: high
reported: as-observation
before_update: risk
summary: "{subject} is paused, so its nodes will not follow the next update"
match:
  check: pool-left-paused
explanation: >-
  That is how a control-plane-only update is begun. Otherwise a pause is easily forgotten, and keeps
  the nodes from every new configuration.
next_steps:
  - text: If the pause is no longer wanted, end it.
    command: oc patch {object} --type merge -p '{"spec":{"paused":false}}'
    risk: From then on, every change drains and reboots the pool's nodes in turn.
examples:
  fires:
    - objects:
        - {kind: MachineConfigPool, metadata: {name: worker}, spec: {paused: true}, status: {machineCount: 3, updatedMachineCount: 3, conditions: [{type: NodeDegraded, status: 'False'}]}}
  quiet:
    - objects:
        - {kind: MachineConfigPool, metadata: {name: worker}, spec: {paused: false}, status: {machineCount: 3, updatedMachineCount: 3, conditions: [{type: NodeDegraded, status: 'False'}]}}
