id: pool-paused
title: A machine config pool is paused
severity: warning
confidence: high
before_update: risk
summary: "{subject} is paused, so its nodes take no new configuration"
match:
  check: pool-paused
explanation: >-
  Pausing workers is a supported way to put off their reboots, but they stay on the old release
  until it ends. A paused master pool stops the machine-config operator, and any update with it.
next_steps:
  - text: A pool is often paused on purpose while the control plane updates. Unpause it when that update is done.
    unless: overdue
  - text: If the pause is no longer wanted, end it.
    command: oc patch {object} --type merge -p '{"spec":{"paused":false}}'
    risk: The pool's nodes drain and reboot in turn.
    when: overdue
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/operator/sync.go
examples:
  fires:
    - cause: MachineConfigPool/worker
      objects:
        - kind: MachineConfigPool
          metadata: {name: worker}
          spec: {paused: true}
          status:
            machineCount: 3
            updatedMachineCount: 0
            conditions: []
    - cause: MachineConfigPool/worker
      objects:
        - kind: MachineConfigPool
          metadata: {name: worker}
          spec: {paused: true}
          status:
            machineCount: 3
            updatedMachineCount: 3
            conditions: []
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            history:
              - {version: 4.14.2, state: Partial, startedTime: '2024-01-01T10:00:00Z'}
              - {version: 4.14.1, state: Completed}
            conditions: []
  quiet:
    - objects:
        - kind: MachineConfigPool
          metadata: {name: worker}
          spec: {paused: true}
          status:
            machineCount: 3
            updatedMachineCount: 3
            conditions: []
