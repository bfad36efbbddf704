id: config-drift
title: Files on a node differ from its configuration
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} has files that differ from its MachineConfig"
match:
  signature:
    patterns:
      - 'unexpected on-disk state validating against'
      - '(?:content|mode) mismatch for file:? "[^"]+"'
    about: [Node, MachineConfigPool]
explanation: >-
  A file or unit that the machine config daemon manages was changed on the node, by hand or by an
  agent. The daemon will not update the node until the file matches again.
next_steps:
  - text: Read the log of the daemon on that node.
    command: oc logs {daemon} -n openshift-machine-config-operator -c machine-config-daemon --tail=100
  - text: Find the daemon's pod on the node, and read the log of its machine-config-daemon container.
    command: oc get pods -n openshift-machine-config-operator -l k8s-app=machine-config-daemon -o wide
    unless: daemon
  - text: Restore the contents and mode of the file. To keep the change, put it in a MachineConfig afterwards.
    risk: Whatever needed the edit by hand loses it.
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/daemon.go
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/on_disk_validation.go
examples:
  fires:
    - message: 'unexpected on-disk state validating against rendered-worker-1a2b: content mismatch for file "/etc/chrony.conf"'
    - message: 'unexpected on-disk state validating against rendered-worker-1a2b'
    - message: 'mode mismatch for file: "/etc/chrony.conf"; expected: -rw-r--r--/420/0644; received: -rwxr-xr-x/493/0755'
  quiet:
    - message: 'unexpected on-disk state validating against rendered-worker-1a2b: expected target osImageURL "registry.example.com/os@sha256:1a", have "registry.example.com/os@sha256:2b"'
