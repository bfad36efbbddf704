id: config-unrenderable
title: A pool's MachineConfigs cannot be merged
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} cannot build a configuration from its MachineConfigs"
match:
  signature:
    patterns:
      - 'Failed to render configuration for pool \S+: '
    about: [MachineConfigPool, Node]
explanation: >-
  The controller merges the pool's MachineConfigs into one, and that fails. One of them is usually
  malformed or uses an unsupported Ignition version, or the pool's selector matches none. No node
  in the pool is updated meanwhile.
next_steps:
  - text: Read the RenderDegraded condition.
    command: oc describe {object}
  - text: Find the MachineConfig that was added or changed last.
    command: oc get machineconfigs --sort-by=.metadata.creationTimestamp
  - text: Correct or delete that MachineConfig.
    risk: The pool may drain and reboot its nodes.
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/render/render_controller.go
examples:
  fires:
    - message: 'Failed to render configuration for pool worker: parsing Ignition config failed: unknown version. Supported spec versions: 2.2, 3.0, 3.1, 3.2'
  quiet:
    - message: 'All nodes are updating to rendered-worker-1a2b'
