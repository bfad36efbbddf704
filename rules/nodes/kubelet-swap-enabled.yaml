id: kubelet-swap-enabled
title: The kubelet does not start while swap is on
severity: error
grace: 10m
persistent: true
confidence: high
summary: "The kubelet does not start because swap is on"
match:
  signature:
    patterns:
      - '[Rr]unning with swap on is not supported'
explanation: >-
  The kubelet refuses to start on a host with active swap. A swap partition, a swap file or zram was
  enabled on the node.
next_steps:
  - text: On the node, list the swap devices.
    command: swapon --show
  - text: Turn swap off, and remove the fstab entry, unit or MachineConfig that enables it.
    risk: Turning swap off needs enough free memory for what is swapped out.
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/cm/container_manager_linux.go
examples:
  fires:
    - message: '"command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap or set --fail-swap-on flag to false"'
  quiet:
    - message: '"Swap is on" /proc/swaps contents="Filename Type Size"'
