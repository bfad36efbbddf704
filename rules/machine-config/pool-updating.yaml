id: pool-updating
title: A machine config pool is updating
severity: warning
reported: when-linked
confidence: low
summary: "{subject} is still updating its nodes"
match:
  object:
    kinds: [MachineConfigPool]
    conditions: [{type: Updating, status: "True"}]
explanation: >-
  A pool updates a few nodes at a time, and counts every node that is cordoned or not ready against
  that number. One such node can stop it.
next_steps:
  - text: Read its state and recent events.
    command: oc describe {object}
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/node/node_controller.go
examples:
  fires:
    - cause: Node/worker-0
      objects:
        - kind: MachineConfigPool
          metadata: {name: worker}
          status:
            machineCount: 3
            updatedMachineCount: 3
            conditions:
              - {type: Updating, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Node
          metadata:
            name: worker-0
            annotations: {machineconfiguration.openshift.io/state: Working, machineconfiguration.openshift.io/desiredConfig: rendered-worker-1a}
          status:
            conditions:
              - {type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: MachineConfigPool
          metadata: {name: worker}
          status:
            machineCount: 3
            updatedMachineCount: 3
            conditions:
              - {type: Updating, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
