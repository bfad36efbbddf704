id: vm-guest-agent-absent
title: A virtual machine's guest agent is not connected
severity: error
grace: 10m
confidence: medium
summary: "A virtual machine's guest agent is not connected"
match:
  signature:
    patterns:
      - 'VMI does not have guest agent connected'
      - 'Guest agent was not available\. Snapshot is crash-consistent'
    general: true
explanation: >-
  qemu-guest-agent is not installed or not running in the guest, or the guest has not booted. The
  machine runs without it, but guest information, key injection and quiesced snapshots do not work.
next_steps:
  - text: Open the machine's console and check that it has booted.
  - text: Install and start qemu-guest-agent. On Windows it comes with the VirtIO guest tools.
    changes: true
references:
  - https://github.com/kubevirt/kubevirt/blob/HEAD/pkg/virt-api/rest/subresource.go
  - https://github.com/kubevirt/kubevirt/blob/HEAD/pkg/storage/snapshot/snapshot.go
examples:
  fires:
    - message: 'Operation cannot be fulfilled: VMI does not have guest agent connected'
    - message: 'Guest agent was not available. Snapshot is crash-consistent'
  quiet:
    - message: 'guest agent connected'
