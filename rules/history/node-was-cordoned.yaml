id: node-was-cordoned
title: A node was cordoned
severity: warning
reported: when-linked
confidence: medium
summary: "{subject} was cordoned"
match:
  ended:
    kinds: [Node]
    event: '^NodeNotSchedulable$'
    until: '^NodeSchedulable$'
explanation: >-
  Someone, or some tool, closed the node to new pods for a time. That does harm only where the other
  nodes cannot take them.
next_steps:
  - text: Before a drain, check that the other nodes can take its pods.
examples:
  fires:
    - cause: Node/a
      objects:
        - kind: Event
          involvedObject: {kind: Node, name: a}
          type: Normal
          reason: NodeNotSchedulable
          message: 'Node a status is now: NodeNotSchedulable'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
        - kind: Event
          involvedObject: {kind: Node, name: a}
          type: Normal
          reason: NodeSchedulable
          message: 'Node a status is now: NodeSchedulable'
          firstTimestamp: '2024-01-01T11:05:00Z'
          lastTimestamp: '2024-01-01T11:05:00Z'
        - kind: Event
          involvedObject: {kind: Pod, name: web-1, namespace: shop}
          type: Warning
          reason: FailedScheduling
          message: '0/3 nodes are available: 3 node(s) were unschedulable.'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:05:00Z'
          count: 9
  quiet:
    - objects:
        - kind: Event
          involvedObject: {kind: Node, name: a}
          type: Normal
          reason: NodeNotSchedulable
          message: 'Node a status is now: NodeNotSchedulable'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
        - kind: Event
          involvedObject: {kind: Node, name: a}
          type: Normal
          reason: NodeSchedulable
          message: 'Node a status is now: NodeSchedulable'
          firstTimestamp: '2024-01-01T11:05:00Z'
          lastTimestamp: '2024-01-01T11:05:00Z'
