id: selinux-mqueue-notice
title: SELinux refuses to label a container's message queue mount
severity: note
confidence: medium
summary: "This message is harmless by itself: the kernel does not relabel /dev/mqueue for a container"
match:
  signature:
    patterns:
      - 'SELinux: mount invalid\.\s+Same superblock, different security settings for \(dev mqueue'
    harmless: true
explanation: >-
  Older container runtimes ask for a label on /dev/mqueue, and carry on without it when the kernel
  refuses. The line appears at each container start, and often fills the console of a healthy node. A
  steady stream can mean that a container keeps restarting.
next_steps:
  - text: If an install is stuck, look for containers that keep exiting on that machine.
    command: sudo crictl ps -a
references:
  - https://github.com/opencontainers/runc/pull/2558
examples:
  fires:
    - message: 'kernel: SELinux: mount invalid.  Same superblock, different security settings for (dev mqueue, type mqueue)'
  quiet:
    - message: 'SELinux: mount invalid.  Same superblock, different security settings for (dev sdb, type xfs)'
