id: config-unreconcilable
title: A MachineConfig makes a change that cannot be applied
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} is given a MachineConfig change that cannot be made on a running node"
match:
  signature:
    patterns:
      - '(?:Failed to render configuration for pool .*)?(?:can''t reconcile config \S+ with |reconciliation failed between current config |is not reconcilable against )'
    about: [Node, MachineConfigPool]
explanation: >-
  Some parts of a configuration, such as disks, file systems, most user settings and FIPS mode,
  can only be set when a node is first provisioned. A MachineConfig changes one of them, so it is
  refused.
next_steps:
  - text: Read which section differs.
    command: oc describe {object}
  - text: Find the MachineConfig that was added or changed last.
    command: oc get machineconfigs --sort-by=.metadata.creationTimestamp
  - text: Correct or delete that MachineConfig.
    risk: The pool may drain and reboot its nodes.
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/update.go
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/common/reconcile.go
examples:
  fires:
    - message: 'can''t reconcile config rendered-worker-1a2b with rendered-worker-3c4d: ignition disks section contains changes'
    - kind: MachineConfigPool
      message: 'Failed to render configuration for pool worker: could not generate rendered MachineConfig: reconciliation failed between current config "rendered-worker-1a2b" and base config "99-disks": ignition disks section contains changes'
  quiet:
    - kind: MachineConfigPool
      message: 'Failed to render configuration for pool worker: kernelType=fast is invalid'
