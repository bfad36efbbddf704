id: node-was-under-pressure
title: A node was short of disk, memory or process IDs
severity: warning
confidence: medium
summary: "{subject} was short of disk, memory or process IDs"
match:
  ended:
    kinds: [Node]
    event: '^(?:NodeHasDiskPressure|NodeHasInsufficient(?:Memory|PID)|EvictionThresholdMet)$'
    until: '^NodeHas(?:NoDiskPressure|Sufficient(?:Memory|PID))$'
explanation: >-
  The kubelet evicts pods and takes no new ones while a node is under pressure.
next_steps:
  - text: Read the node's journal from that time.
    command: oc adm node-logs {name} --tail=500
examples:
  fires:
    - objects:
        - kind: Event
          involvedObject: {kind: Node, name: a}
          type: Normal
          reason: NodeHasDiskPressure
          message: 'Node a status is now: NodeHasDiskPressure'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
        - kind: Event
          involvedObject: {kind: Node, name: a}
          type: Normal
          reason: NodeHasNoDiskPressure
          message: 'Node a status is now: NodeHasNoDiskPressure'
          lastTimestamp: '2024-01-01T11:08:00Z'
  quiet:
    - objects:
        - kind: Event
          involvedObject: {kind: Node, name: a}
          type: Normal
          reason: NodeHasNoDiskPressure
          message: 'Node a status is now: NodeHasNoDiskPressure'
          firstTimestamp: '2024-01-01T11:00:00Z'
          lastTimestamp: '2024-01-01T11:00:00Z'
