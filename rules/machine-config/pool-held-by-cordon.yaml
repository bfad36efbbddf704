id: pool-held-by-cordon
title: A cordoned node keeps its pool from updating
severity: error
grace: 15m
confidence: high
summary: "{subject} is cordoned, which uses up the maxUnavailable of the {pool} pool, so no node is updated"
match:
  check: pool-held-by-cordon
explanation: >-
  A pool counts each node that is cordoned as unavailable, whoever cordoned it, and starts on
  another node only while fewer than maxUnavailable are. Nothing turns degraded while it waits.
next_steps:
  - text: Find out why it was cordoned.
    command: oc describe {object}
  - text: If that work is done, open it again.
    command: oc adm uncordon {name}
    risk: Pods are scheduled there again, and the pool begins to drain and reboot its nodes.
    when: fit_for_pods
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/node/node_controller.go
examples:
  fires:
    - cause: Node/worker-0
      objects:
        - kind: MachineConfigPool
          metadata: {name: worker}
          spec: {maxUnavailable: 1}
          status:
            machineCount: 2
            updatedMachineCount: 0
            conditions: [{type: Updating, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}]
        - kind: Node
          metadata: {name: worker-0}
          spec: {unschedulable: true}
          status: {conditions: [{type: Ready, status: 'True'}]}
        - {kind: Node, metadata: {name: worker-1}, status: {conditions: [{type: Ready, status: 'True'}]}}
  quiet:
    - objects:
        - kind: MachineConfigPool
          metadata: {name: worker}
          spec: {maxUnavailable: 2}
          status:
            machineCount: 2
            updatedMachineCount: 0
            conditions: [{type: Updating, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}]
        - kind: Node
          metadata: {name: worker-0}
          spec: {unschedulable: true}
          status: {conditions: [{type: Ready, status: 'True'}]}
        - {kind: Node, metadata: {name: worker-1}, status: {conditions: [{type: Ready, status: 'True'}]}}
