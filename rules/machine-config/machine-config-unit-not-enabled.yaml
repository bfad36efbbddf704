id: machine-config-unit-not-enabled
title: The machine config daemon cannot enable a systemd unit
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot enable a systemd unit that a MachineConfig names"
match:
  signature:
    patterns:
      - 'error enabling units: |error trying to enable unit, |daemon could not write systemd unit'
explanation: >-
  A MachineConfig enables a unit that the node does not have or cannot use. Usually the name is
  misspelt, the unit has no contents, or its package is not in this OS image. The node stays degraded
  until the MachineConfig is corrected.
next_steps:
  - text: Find the MachineConfig that holds the unit's name.
    command: oc get machineconfigs -o yaml
  - text: Give the unit its contents, or remove it from the MachineConfig.
    risk: The pool then rolls out, and its nodes reboot.
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/update.go
examples:
  fires:
    - message: 'Marking Degraded due to: error enabling units: Failed to enable unit: Unit file agent.service does not exist.'
  quiet:
    - message: 'Enabled systemd units: [kubelet.service]'
