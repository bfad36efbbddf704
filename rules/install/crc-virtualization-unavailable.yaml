id: crc-virtualization-unavailable
title: CRC has no hypervisor to use
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "CRC cannot use hardware virtualization on this host"
match:
  signature:
    patterns:
      - '(?i)you need to enable virtualization in BIOS'
      - '[Vv]irtualization is not available for your CPU'
      - 'kvm kernel module is not loaded'
      - 'hypervisor with ''hvm'' capabilities'
      - 'Hyper-V (?:not installed|PowerShell Module is not available|management service not available|Virtual Machine Management service not running)'
      - 'one of the Hyper-V components'
      - 'Windows Home edition is not supported'
explanation: >-
  CRC runs the cluster in a virtual machine, and KVM or Hyper-V is not available. Virtualization is
  turned off in the firmware, the hypervisor is not installed or running, or the host is itself a VM
  without nested virtualization. Windows Home has no Hyper-V.
next_steps:
  - text: On Linux, run virt-host-validate. On Windows, read the Hyper-V lines of systeminfo.
  - text: Turn on VT-x or AMD-V and the hypervisor, reboot, and run crc setup again.
    changes: true
references:
  - https://github.com/crc-org/crc/blob/main/pkg/crc/preflight/preflight_checks_linux.go
  - https://github.com/crc-org/crc/blob/main/pkg/crc/preflight/preflight_checks_windows.go
# Seen in https://github.com/crc-org/crc/issues/1828
examples:
  fires:
    - message: 'You need to enable virtualization in BIOS'
  quiet:
    - message: 'INFO Checking if Virtualization is enabled'
