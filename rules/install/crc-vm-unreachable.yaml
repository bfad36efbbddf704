id: crc-vm-unreachable
title: The CRC virtual machine does not start or answer
severity: error
grace: 10m
confidence: medium
summary: "The CRC virtual machine does not start or cannot be reached"
match:
  signature:
    patterns:
      - 'Failed to connect to the CRC VM with SSH'
      - 'Error (?:starting|creating) machine: '
      - '[Ee]rror in driver during machine (?:start|creation)'
      - 'Error getting the IP: '
    general: true
explanation: >-
  The virtual machine did not start, or it started and did not answer on the network. The usual causes
  are too little free memory or disk, a VPN or firewall on the host, and a VM that was left in a bad
  state by a crash or sleep.
next_steps:
  - text: Disconnect any VPN, check free memory and disk, and start with more detail.
    command: crc start --log-level debug
  - text: If it still fails, run crc delete, crc cleanup and crc setup, and start again.
    risk: This deletes the CRC cluster and everything in it.
references:
  - https://github.com/crc-org/crc/blob/main/pkg/crc/machine/start.go
# Seen in https://github.com/crc-org/crc/issues/2194
examples:
  fires:
    - message: 'Failed to connect to the CRC VM with SSH -- virtual machine might be unreachable: Temporary error: ssh command error'
  quiet:
    - message: 'INFO CRC VM is running'
