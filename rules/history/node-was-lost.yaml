id: node-was-lost
title: A node was not ready
severity: warning
confidence: medium
summary: "{subject} was not ready"
match:
  ended:
    kinds: [Node]
    event: '^(?:NodeNotReady|NotReady|UnexpectedNotReady|UnexpectedUnreachable|Rebooted)$'
    until: '^(?:NodeReady|RemovingNode|DeletingNode)$'
explanation: >-
  Its kubelet stopped reporting, or reported that it could not run pods, and no update was at work
  on it. The machine rebooted or hung, or lost its network. Its pods were of no use until it was
  back.
next_steps:
  - text: Read the node's journal from that time.
    command: oc adm node-logs {name} --tail=500
examples:
  fires:
    - cause: Node/a
      objects:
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
  quiet:
    - objects:
        - kind: Event
          involvedObject: {kind: Node, name: a}
          type: Normal
          reason: NodeReady
          message: 'Node a status is now: NodeReady'
          firstTimestamp: '2024-01-01T11:04:00Z'
          lastTimestamp: '2024-01-01T11:04:00Z'
