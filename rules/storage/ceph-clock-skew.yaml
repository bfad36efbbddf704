id: ceph-clock-skew
title: The clocks of Ceph's monitors differ
severity: error
grace: 10m
confidence: medium
summary: "The clocks of Ceph's monitors differ"
match:
  signature:
    patterns:
      - 'clock skew detected on mon'
    general: true
explanation: >-
  The monitors' clocks must agree within 0.05 seconds. Their nodes cannot reach an NTP server, or use
  different ones. A larger skew breaks the quorum.
next_steps:
  - text: Run chronyc tracking on the monitors' nodes.
  - text: Give all nodes a reachable NTP server with a MachineConfig for chrony.
    changes: true
# Seen in https://github.com/openshift-metal3/dev-scripts/issues/363
examples:
  fires:
    - message: 'HEALTH_WARN clock skew detected on mon.b'
  quiet:
    - message: 'clock is synchronized'
