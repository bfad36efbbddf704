id: os-image-unexpected
title: A node booted the wrong OS image
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} runs a different OS image from the one its configuration names"
match:
  signature:
    patterns:
      - '(?:unexpected on-disk state validating against \S+ )?expected target osImageURL '
    about: [Node, MachineConfigPool]
    outranks: [config-drift]
explanation: >-
  The node restarted, but not into the OS image that it was given. The new deployment could not be
  finalised at shutdown, or the node was rolled back or rebased by hand.
next_steps:
  - text: Read the log of the daemon on that node.
    command: oc logs {daemon} -n openshift-machine-config-operator -c machine-config-daemon --tail=100
  - text: Find the daemon's pod on the node, and read the log of its machine-config-daemon container.
    command: oc get pods -n openshift-machine-config-operator -l k8s-app=machine-config-daemon -o wide
    unless: daemon
  - text: On the node, run rpm-ostree status, and journalctl -b -1 -u ostree-finalize-staged for the last shutdown.
  - text: Remove what made the staged update fail, and let the machine-config daemon apply it again.
    risk: The node reboots.
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/daemon.go
examples:
  fires:
    - message: 'unexpected on-disk state validating against rendered-worker-1a2b: expected target osImageURL "registry.example.com/os@sha256:1a", have "registry.example.com/os@sha256:2b"'
  quiet:
    - message: 'unexpected on-disk state validating against rendered-worker-1a2b: content mismatch for file "/etc/chrony.conf"'
