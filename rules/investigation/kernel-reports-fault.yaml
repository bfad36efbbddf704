id: kernel-reports-fault
title: A node's kernel reports a fault
severity: error
grace: 10m
confidence: medium
summary: "The kernel of {subject} keeps reporting a fault, and {victim} depends on a pod there"
match:
  check: kernel-reports-fault
logs:
  - in: &kernel ^(?:kernel/|journal/(?:all|kernel)$)
    anchors: ["table full, dropping packet", "neighbor table overflow", "NETDEV WATCHDOG"]
    pattern: 'nf_conntrack: table full|neighbor table overflow|NETDEV WATCHDOG: .*transmit queue \d+ timed out'
  - in: *kernel
    anchors: ["soft lockup - CPU", "blocked for more than", " error, dev "]
    pattern: 'soft lockup - CPU#\d+ stuck|task \S+ blocked for more than \d+ seconds|(?:I/O|critical medium) error, dev (?:[sv]d|xvd|nvme|dm-)'
explanation: >-
  A node that drops packets, stalls or has a failing disk can stay Ready, while calls to its pods
  time out. Most other nodes do not log this.
next_steps:
  - text: Read the kernel's messages, with their times.
    command: oc adm node-logs {name} --grep=kernel --tail=200
  - text: Drain the node. Then raise the limit of the table that is full, or repair the disk or the network card.
    risk: Its pods move to other nodes, which must have room.
references:
  - https://github.com/torvalds/linux/blob/master/net/netfilter/nf_conntrack_core.c
  - https://github.com/torvalds/linux/blob/master/kernel/hung_task.c
examples:
  fires:
    - cause: Node/a
      objects: &objects
        - kind: ClusterOperator
          metadata: {name: console}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z', message: 'health check: i/o timeout'}
        - {kind: Pod, metadata: {name: console-1, namespace: openshift-console}, spec: {nodeName: a}}
        - {kind: Node, metadata: {name: a}}
      files:
        nodes/a/dmesg: |
          [ 9001.100000] nf_conntrack: table full, dropping packet
          [ 9011.100000] nf_conntrack: table full, dropping packet
          [ 9021.100000] nf_conntrack: table full, dropping packet
  quiet:
    - objects: *objects
      files:
        nodes/a/dmesg: |
          [  101.100000] nf_conntrack: table full, dropping packet
          [  111.100000] nf_conntrack: table full, dropping packet
          [  121.100000] nf_conntrack: table full, dropping packet
          [ 9021.100000] device veth1 entered promiscuous mode
