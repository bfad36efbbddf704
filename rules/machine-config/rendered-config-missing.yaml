id: rendered-config-missing
title: A rendered MachineConfig is missing
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} depends on MachineConfig {config}, which does not exist"
match:
  signature:
    patterns:
      - 'machineconfigs?\.machineconfiguration\.openshift\.io "(?P<config>rendered-[^"]+)" not found'
      - 'missing MachineConfig (?P<config>rendered-[\w.-]+)'
      - 'bootstrap generated MC (?P<config>\S+) (?:does not match|and in-cluster generated MC \S+ for this node do not match(?:.* diff file located at (?P<diff>[\w/.-]*\w))?)'
    about: [Node, MachineConfigPool]
explanation: >-
  The node is recorded as running a configuration that the cluster does not have. In an install,
  the bootstrap machine and the cluster rendered different configurations, often because a setting
  changed between the two. Later on, the rendered configuration was deleted while in use.
next_steps:
  - text: See which rendered configurations exist.
    command: oc get machineconfigs
  - text: Read the log of the daemon on that node.
    command: oc logs {daemon} -n openshift-machine-config-operator -c machine-config-daemon --tail=100
  - text: Find the daemon's pod on the node, and read the log of its machine-config-daemon container.
    command: oc get pods -n openshift-machine-config-operator -l k8s-app=machine-config-daemon -o wide
    unless: daemon
  - text: See which files differ between the two configurations.
    command: oc debug node/{node} -- chroot /host cat {diff}
  - text: For an install, check the manifests that were added to it ({manifests}) and install again. Otherwise restore {config}.
    risk: Nodes reboot into the restored configuration.
  - text: For an install, correct the setting that changed after the manifests were made, and install again. Otherwise restore {config}.
    risk: Nodes reboot into the restored configuration.
    unless: manifests
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/daemon.go
  - https://github.com/openshift/machine-config-operator/blob/release-4.18/pkg/daemon/daemon.go
examples:
  fires:
    - message: 'machineconfig.machineconfiguration.openshift.io "rendered-master-1a2b" not found'
    - message: 'missing MachineConfig rendered-master-1a2b'
    - kind: MachineConfigPool
      message: 'Node master-0 is reporting: "bootstrap generated MC rendered-master-1a2b and in-cluster generated MC rendered-master-3c4d for this node do not match."'
  quiet:
    - message: 'unexpected on-disk state validating against rendered-worker-1a2b'
