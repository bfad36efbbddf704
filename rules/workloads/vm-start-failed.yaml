id: vm-start-failed
title: A virtual machine's QEMU process did not start, or crashed
severity: error
grace: 10m
confidence: medium
summary: "A virtual machine's QEMU process did not start, or crashed"
match:
  signature:
    patterns:
      - 'The VirtualMachineInstance crashed'
      - 'command SyncVMI failed'
      - 'failed to configure vmi network'
      - 'unable to create virt-launcher client connection'
    general: true
explanation: >-
  virt-handler could not start the guest, or its virt-launcher pod ended. The libvirt or QEMU error
  usually names a disk, a network interface, a CPU model or a device that the node cannot provide. The
  pod may also have been killed for memory.
next_steps:
  - text: Read the log of the compute container in the machine's virt-launcher pod, and virt-handler's log on that node.
    command: oc get pods -A -l kubevirt.io=virt-launcher -o wide
references:
  - https://github.com/kubevirt/kubevirt/blob/HEAD/pkg/virt-handler/controller.go
  - https://github.com/kubevirt/kubevirt/blob/HEAD/pkg/virt-handler/migration-target.go
# Seen in https://github.com/kubevirt/kubevirt/issues/6906
examples:
  fires:
    - message: 'Warning Stopped The VirtualMachineInstance crashed'
    - message: 'server error. command SyncVMI failed: "LibvirtError(Code=1, Domain=10)"'
    - message: 'failed to configure vmi network: setup failed'
    - message: 'unable to create virt-launcher client connection: socket not found'
  quiet:
    - message: 'VirtualMachineInstance started'
