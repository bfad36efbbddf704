id: node-daemon-crashed
title: A node's own daemon crashed
severity: warning
confidence: medium
summary: "{daemon_name} crashed on {subject}"
match:
  ended:
    kinds: [Node]
    message: 'Process \d+ \((?P<daemon_name>crio|kubelet|kubenswrapper|ovs-vswitchd|ovsdb-server|NetworkManager)\) of user \d+ dumped core'
explanation: >-
  systemd starts it again. Until then no pod starts on the node or, if it is a daemon of the
  network, none is reached. The journal has its stack trace.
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
          reason: ProcessDumpedCore
          message: Process 2311 (crio) of user 0 dumped core.
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
  quiet:
    - objects:
        - kind: Event
          involvedObject: {kind: Node, name: a}
          type: Warning
          reason: ProcessDumpedCore
          message: Process 2311 (sleep) of user 0 dumped core.
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
