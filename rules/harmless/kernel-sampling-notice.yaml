id: kernel-sampling-notice
title: The kernel lowers its profiling rate
severity: note
confidence: medium
summary: "This message is harmless by itself: the kernel takes fewer performance samples"
match:
  signature:
    patterns:
      - 'perf: interrupt took too long \(\d+ > \d+\), lowering'
    harmless: true
explanation: >-
  The kernel limits the time that it spends on profiling, and lowers the rate by itself. Most machines
  log this a few times after a boot. It is worth a look only together with soft lockups or a slow node.
next_steps:
  - text: If the node is slow, look at its load.
    command: oc adm top nodes
references:
  - https://github.com/torvalds/linux/blob/master/kernel/events/core.c
examples:
  fires:
    - message: 'kernel: perf: interrupt took too long (2507 > 2500), lowering kernel.perf_event_max_sample_rate to 79750'
  quiet:
    - message: 'kernel: watchdog: BUG: soft lockup - CPU#3 stuck for 23s!'
