id: node-was-updated
title: A node was drained and rebooted for a new configuration
severity: warning
confidence: medium
summary: "{subject} was drained and rebooted for a new configuration"
match:
  ended:
    kinds: [Node]
    event: '^(?:Cordon|NodeUpdate)$'
    until: '^(?:Uncordon|NodeDone)$'
    planned: true
explanation: >-
  The machine-config operator updates the nodes of a pool one by one. Pods move, and those that run
  on every node are away for the reboot.
next_steps:
  - text: See which configuration it was given.
    command: oc describe node {name}
examples:
  fires:
    - objects:
        - kind: Event
          involvedObject: {kind: Node, name: a}
          type: Normal
          reason: Cordon
          message: Cordoned node to apply update
          firstTimestamp: '2024-01-01T10:58:00Z'
          lastTimestamp: '2024-01-01T10:58:00Z'
        - kind: Event
          involvedObject: {kind: Node, name: a}
          type: Normal
          reason: NodeNotReady
          message: 'Node a status is now: NodeNotReady'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
        - kind: Event
          involvedObject: {kind: Node, name: a}
          type: Normal
          reason: NodeReady
          message: 'Node a status is now: NodeReady'
          firstTimestamp: '2024-01-01T11:04:00Z'
          lastTimestamp: '2024-01-01T11:04:00Z'
        - kind: Event
          involvedObject: {kind: Node, name: a}
          type: Normal
          reason: Uncordon
          message: Update completed
          firstTimestamp: '2024-01-01T11:05:00Z'
          lastTimestamp: '2024-01-01T11:05:00Z'
  quiet:
    - objects:
        - kind: Event
          involvedObject: {kind: Node, name: a}
          type: Normal
          reason: NodeNotReady
          message: 'Node a status is now: NodeNotReady'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
        - kind: Event
          involvedObject: {kind: Node, name: a}
          type: Normal
          reason: NodeReady
          message: 'Node a status is now: NodeReady'
          firstTimestamp: '2024-01-01T11:04:00Z'
          lastTimestamp: '2024-01-01T11:04:00Z'
