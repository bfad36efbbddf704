id: ceph-slow-operations
title: Ceph operations are blocked or slow
severity: error
grace: 10m
confidence: medium
summary: "Ceph operations are blocked or slow"
match:
  signature:
    patterns:
      - 'slow ops, oldest one blocked for'
    general: true
explanation: >-
  Requests wait on the daemons that the message names. An OSD's disk is slow or failing, packets are
  lost between storage nodes, or the monitors' clocks differ. Volumes may hang meanwhile.
next_steps:
  - text: Read ceph health detail and ceph osd perf in the toolbox, then the kernel log of that daemon's node.
# Seen in https://github.com/openshift-metal3/dev-scripts/issues/363
examples:
  fires:
    - message: 'HEALTH_WARN 367 slow ops, oldest one blocked for 2288 sec, mon.c has slow ops'
  quiet:
    - message: '0 op/s wr'
