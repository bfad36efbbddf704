id: container-interface-notice
title: The kernel logs a container's network interface coming or going
severity: note
confidence: medium
summary: "This message is harmless by itself: a container's network interface was added or removed"
match:
  signature:
    patterns:
      - 'port \d+\(veth\w+\) entered (?:disabled|blocking|forwarding) state'
      - 'device \S+ (?:entered|left) promiscuous mode'
    harmless: true
explanation: >-
  Each container gets a virtual interface that joins a bridge when it starts and leaves when it stops.
  The kernel logs each step on the console. A steady stream can mean that a container keeps restarting.
next_steps:
  - text: If an install is stuck, look for containers that keep exiting on that machine.
    command: sudo crictl ps -a
references:
  - https://github.com/torvalds/linux/blob/master/net/bridge/br_stp.c
  - https://github.com/torvalds/linux/blob/master/net/core/dev.c
examples:
  fires:
    - message: 'kernel: cni-podman0: port 1(veth6d98f4a) entered disabled state'
  quiet:
    - message: 'kernel: br0: port 1(eno1) entered disabled state'
