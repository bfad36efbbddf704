id: pool-degraded
title: A machine config pool is degraded
severity: error
grace: 10m
confidence: low
summary: "{subject} is degraded"
match:
  object:
    kinds: [MachineConfigPool]
    conditions:
      - {type: RenderDegraded, status: "True"}
      - {type: NodeDegraded, status: "True"}
      - {type: "*Degraded", status: "True"}
explanation: >-
  Its configuration cannot be rendered, or one of its nodes cannot take it. A failing node counts
  against maxUnavailable, so at the default of 1 no further node is updated.
next_steps:
  - text: Read its state and recent events.
    command: oc describe {object}
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/node/node_controller.go
examples:
  fires:
    - cause: MachineConfigPool/worker
      objects:
        - kind: MachineConfigPool
          metadata: {name: worker}
          status:
            machineCount: 3
            updatedMachineCount: 3
            conditions:
              - {type: NodeDegraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: MachineConfigPool
          metadata: {name: worker}
          status:
            machineCount: 3
            updatedMachineCount: 3
            conditions:
              - {type: NodeDegraded, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
