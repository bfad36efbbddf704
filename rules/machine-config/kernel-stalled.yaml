id: kernel-stalled
title: A node's kernel reports a stall
severity: error
grace: 10m
confidence: medium
summary: "{subject} has a CPU or a task that made no progress for many seconds"
match:
  signature:
    patterns:
      - 'soft lockup - CPU#\d+ stuck for|rcu_\w+ self-detected stall on CPU'
      - 'task \S+ blocked for more than \d+ seconds'
    general: true
explanation: >-
  A soft lockup or an RCU stall means that a CPU did not get to run other work. On a virtual machine,
  the hypervisor is usually overcommitted, or it paused the machine for a snapshot or a migration. A
  blocked task usually waits for a slow disk or an NFS server that does not answer. If the same call
  trace repeats, suspect a kernel or driver bug.
next_steps:
  - text: On the node, read the call trace after the line.
    command: sudo journalctl -k --no-pager
  - text: Check CPU steal time, storage latency and the hypervisor's events at that time.
references:
  - https://github.com/torvalds/linux/blob/master/kernel/watchdog.c
  - https://github.com/torvalds/linux/blob/master/kernel/hung_task.c
examples:
  fires:
    - message: 'kernel: watchdog: BUG: soft lockup - CPU#3 stuck for 23s! [kworker/3:1:412]'
    - message: 'kernel: INFO: task xfsaild/sda4:801 blocked for more than 120 seconds.'
  quiet:
    - message: 'kernel: NMI watchdog: Enabled. Permanently consumes one hw-PMU counter.'
