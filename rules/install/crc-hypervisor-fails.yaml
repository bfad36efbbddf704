id: crc-hypervisor-fails
title: The hypervisor cannot run the CRC virtual machine
severity: error
grace: 10m
confidence: medium
summary: "The hypervisor cannot run the CRC virtual machine"
match:
  signature:
    patterns:
      - 'Error Domain=VZErrorDomain Code=|virtualization error: hypervisor virtualization error'
      - 'failed to start vm: Job failed with error code|Hyper-V (?:Virtual Machine Management service not running|management service not available)'
    general: true
    outranks: [crc-vm-unreachable]
explanation: >-
  Hyper-V on Windows, or the Virtualization framework on macOS, refused to start the VM or stopped it.
  The code does not say why. Check first for too little free memory or disk, a stopped Hyper-V
  service, and a host that is itself a VM without nested virtualization.
next_steps:
  - text: On Windows, start the crc VM in Hyper-V Manager to see the full error. On macOS, read vfkit.log in .crc/machines/crc.
  - text: If the VM itself is damaged, run crc delete, crc cleanup and crc setup, and start again.
    risk: Everything in the CRC cluster is lost.
# Seen in https://github.com/crc-org/crc/issues/4648
# Seen in https://github.com/crc-org/crc/issues/3606
# Seen in https://github.com/crc-org/crc/issues/4402
examples:
  fires:
    - message: 'Error starting machine: Error in driver during machine start: failed to start vm: Job failed with error code: 32788'
  quiet:
    - message: 'INFO Checking if vfkit is installed'
