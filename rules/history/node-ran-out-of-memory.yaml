id: node-ran-out-of-memory
title: A node's kernel killed a process for lack of memory
severity: warning
confidence: medium
summary: "{subject} ran out of memory, and its kernel killed a process"
match:
  ended:
    kinds: [Node]
    event: '^SystemOOM$'
explanation: >-
  Memory ran out faster than the kubelet could evict pods. The kernel then chooses what to kill,
  which may be a daemon of the node.
next_steps:
  - text: Read the node's journal from that time.
    command: oc adm node-logs {name} --tail=500
examples:
  fires:
    - cause: Node/a
      objects:
        - kind: Event
          involvedObject: {kind: Node, name: a}
          type: Warning
          reason: SystemOOM
          message: 'System OOM encountered, victim process: java, pid: 4711'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
  quiet:
    - objects:
        - kind: Event
          involvedObject: {kind: Node, name: a}
          type: Normal
          reason: Starting
          message: Starting kubelet.
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
