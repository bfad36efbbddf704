id: os-update-failed
title: A node's OS update fails
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} cannot apply its OS update"
match:
  signature:
    patterns:
      - '[Ff]ailed to update OS (?:to|from) '
      - 'failed to run pivot|failed to start (?:pivot|machine-config-daemon-host)\.service'
      - '(?:error running|failed to execute) rpm-ostree '
    about: [Node, MachineConfigPool]
explanation: >-
  The daemon could not fetch or stage the new OS image, kernel or extensions. The end of the
  message has the output of rpm-ostree. Packages layered by hand, a full disk and an unreachable
  registry are common reasons.
next_steps:
  - text: Read the log of the daemon on that node.
    command: oc logs {daemon} -n openshift-machine-config-operator -c machine-config-daemon --tail=100
  - text: Find the daemon's pod on the node, and read the log of its machine-config-daemon container.
    command: oc get pods -n openshift-machine-config-operator -l k8s-app=machine-config-daemon -o wide
    unless: daemon
  - text: Read the state of the OS on the node.
    command: oc debug node/{node} -- chroot /host rpm-ostree status
  - text: Remove what rpm-ostree complains of; the machine-config daemon then retries by itself.
    risk: The node reboots.
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/update.go
  - https://github.com/openshift/machine-config-operator/blob/release-4.1/pkg/daemon/update.go
# Seen in https://github.com/okd-project/okd/issues/470
examples:
  fires:
    - message: 'failed to update OS to registry.example.com/os@sha256:1a : error running rpm-ostree rebase --experimental /run/os/srv/repo:1a: error: Could not depsolve transaction'
    - message: 'failed to run pivot: failed to start machine-config-daemon-host.service: exit status 1'
    - message: 'failed to execute rpm-ostree ["update" "--install" "usbguard"] : exit status 1'
  quiet:
    - message: 'Updating OS to registry.example.com/os@sha256:1a'
