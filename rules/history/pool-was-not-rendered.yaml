id: pool-was-not-rendered
title: A pool's configuration could not be rendered
severity: warning
confidence: medium
summary: "The configuration of {subject} could not be rendered"
match:
  ended: {min_count: 5, lasts: 3m}
logs:
  - in: ^openshift-machine-config-operator/machine-config-controller
    anchors: ["Error syncing machineconfigpool"]
    pattern: 'Error syncing machineconfigpool (?P<pool>[\w.-]+): .*(?i:ignition|not valid|invalid|render)'
    subject: {kind: MachineConfigPool, name: "{pool}"}
explanation: >-
  One of its MachineConfigs was invalid. The nodes kept the configuration that they had.
next_steps:
  - text: See which MachineConfigs are new.
    command: oc get machineconfigs --sort-by=.metadata.creationTimestamp
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/render/render_controller.go
examples:
  fires:
    - cause: MachineConfigPool/worker
      objects:
        - {kind: Node, metadata: {name: a}}
      files:
        namespaces/openshift-machine-config-operator/pods/machine-config-controller-1/c/c/logs/current.log: |
          2024-01-01T11:00:00Z Error syncing machineconfigpool worker: parsing Ignition config failed
          2024-01-01T11:01:00Z Error syncing machineconfigpool worker: parsing Ignition config failed
          2024-01-01T11:02:00Z Error syncing machineconfigpool worker: parsing Ignition config failed
          2024-01-01T11:03:00Z Error syncing machineconfigpool worker: parsing Ignition config failed
          2024-01-01T11:04:00Z Error syncing machineconfigpool worker: parsing Ignition config failed
  quiet:
    - objects:
        - {kind: Node, metadata: {name: a}}
      files:
        namespaces/openshift-machine-config-operator/pods/machine-config-controller-1/c/c/logs/current.log: |
          2024-01-01T11:00:00Z Error syncing machineconfigpool worker: parsing Ignition config failed
