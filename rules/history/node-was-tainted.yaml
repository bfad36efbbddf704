id: node-was-tainted
title: A taint threw pods off a node
severity: warning
confidence: medium
summary: "{subject} was given a taint that threw its pods off"
match:
  check: node-was-tainted
explanation: >-
  A taint with the effect NoExecute evicts each pod that does not tolerate it, whatever its
  disruption budget says. The node was not lost, so a person or a tool set it.
next_steps:
  - text: See which tools have written to the node.
    command: oc get node {name} -o yaml --show-managed-fields
examples:
  fires:
    - cause: Node/a
      objects:
        - {kind: Node, metadata: {name: a}}
        - kind: Event
          involvedObject: {kind: Pod, name: web-1, namespace: shop}
          type: Normal
          reason: Killing
          message: Stopping container web
          source: {host: a}
          lastTimestamp: '2024-01-01T11:00:00Z'
        - kind: Event
          involvedObject: {kind: Pod, name: web-1, namespace: shop}
          type: Normal
          reason: TaintManagerEviction
          message: Marking for deletion Pod shop/web-1
          lastTimestamp: '2024-01-01T11:00:00Z'
  quiet:
    - objects:
        - {kind: Node, metadata: {name: a}}
        - kind: Event
          involvedObject: {kind: Pod, name: web-1, namespace: shop}
          type: Normal
          reason: Killing
          message: Stopping container web
          source: {host: a}
          lastTimestamp: '2024-01-01T11:00:00Z'
