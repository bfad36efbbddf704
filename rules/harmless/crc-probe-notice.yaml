id: crc-probe-notice
title: CRC probes for an optional service
severity: note
confidence: medium
summary: "This message is harmless by itself: CRC only tests which services the host has"
match:
  signature:
    patterns:
      - 'DEBU stderr: Unit (?:virtqemud|systemd-networkd)\.(?:service|socket) could not be found'
      - 'virtqemud\.service is neither running nor listening'
    harmless: true
explanation: >-
  At debug level, CRC logs each test for alternatives, such as libvirt's modular daemon or libvirtd.
  One of them is expected to be absent. If none works, CRC stops with its own error.
next_steps:
  - text: If the setup fails, see which check it is.
    command: crc setup --check-only
# Seen in https://github.com/crc-org/crc/issues/1776
examples:
  fires:
    - message: 'DEBU stderr: Unit virtqemud.service could not be found.'
  quiet:
    - message: 'failed to start libvirt service'
