id: vm-needs-kvm
title: No node offers hardware virtualization to the virtual machine
severity: error
grace: 10m
persistent: true
confidence: high
summary: "No node offers hardware virtualization to the virtual machine"
match:
  signature:
    patterns:
      - 'Insufficient devices\.kubevirt\.io/(?:kvm|tun|vhost-net)'
      - 'Unable to open /dev/kvm'
    outranks: [insufficient-resources]
explanation: >-
  A virtual machine needs /dev/kvm, which virt-handler offers as a node resource. VT-x or AMD-V is off
  in the firmware, the nodes are virtual machines without nested virtualization, or virt-handler does
  not run on them.
next_steps:
  - text: Check that /dev/kvm exists on the nodes, and that virt-handler runs there.
    command: oc get pods -A -l kubevirt.io=virt-handler -o wide
  - text: Turn on virtualization in the firmware or nested virtualization in the hypervisor, or use bare-metal instances.
    changes: true
# Seen in https://github.com/kubevirt/kubevirt/issues/7779
# Seen in https://github.com/kubevirt/kubevirt/issues/10605
examples:
  fires:
    - message: '0/3 nodes are available: 3 Insufficient devices.kubevirt.io/kvm'
    - message: '{"component":"virt-launcher","level":"error","msg":"Unable to open /dev/kvm: No such file or directory"}'
  quiet:
    - message: 'devices.kubevirt.io/kvm: 1k'
