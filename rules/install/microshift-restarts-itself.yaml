id: microshift-restarts-itself
title: MicroShift restarts because the host's address or clock changed
severity: warning
grace: 10m
confidence: medium
summary: "MicroShift restarts because the host's address or clock changed"
match:
  signature:
    patterns:
      - 'Restarting MicroShift\. IP address has changed from'
      - 'realtime clock change detected, time drifted \S+ seconds, restarting MicroShift'
    general: true
explanation: >-
  MicroShift restarts on purpose when the node's IP address changes or the clock jumps, because its
  certificates depend on both. Once, after boot or the first time sync, is expected. Repeated restarts
  point to changing DHCP leases, a moving default route or a clock that keeps being stepped.
next_steps:
  - text: See how often it happens, and what NetworkManager and chronyd log just before.
    command: sudo journalctl -u microshift -u NetworkManager -u chronyd -b
  - text: If it repeats, give the host a fixed address and a steady time source.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/pkg/sysconfwatch/sysconfwatch_linux.go
examples:
  fires:
    - message: 'Restarting MicroShift. IP address has changed from "192.0.2.10" to "192.0.2.11"'
  quiet:
    - message: 'realtime clock change detected, time drifted 3 seconds within the allowed range'
