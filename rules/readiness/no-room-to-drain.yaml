id: no-room-to-drain
title: There is no room to drain a node
severity: warning
confidence: high
reported: before-update
before_update: risk
summary: "{subject} has nowhere to drain to: {lack}"
match:
  check: no-room-to-drain
explanation: >-
  The evicted pods will stay Pending until the node is back, and a budget that covers them will hold
  the drain up for good.
next_steps:
  - text: Compare requests with what each node has.
    command: oc describe nodes
  - text: Add a node for the time of the update.
    changes: true
examples:
  fires:
    - update_to: "4.15"
      objects:
        - {kind: Node, metadata: {name: a}, status: {conditions: [{type: Ready, status: 'True'}], allocatable: {memory: 8Gi}}}
        - {kind: Node, metadata: {name: b}, status: {conditions: [{type: Ready, status: 'True'}], allocatable: {memory: 8Gi}}}
        - {kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}}, spec: {nodeName: a, containers: [{resources: {requests: {memory: 6Gi}}}]}, status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}}
        - {kind: Pod, metadata: {name: web-2, namespace: shop, labels: {app: web}}, spec: {nodeName: b, containers: [{resources: {requests: {memory: 6Gi}}}]}, status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}}
  quiet:
    - update_to: "4.15"
      objects:
        - {kind: Node, metadata: {name: a}, status: {conditions: [{type: Ready, status: 'True'}], allocatable: {memory: 8Gi}}}
        - {kind: Node, metadata: {name: b}, status: {conditions: [{type: Ready, status: 'True'}], allocatable: {memory: 8Gi}}}
        - {kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}}, spec: {nodeName: a, containers: [{resources: {requests: {memory: 3Gi}}}]}, status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}}
        - {kind: Pod, metadata: {name: web-2, namespace: shop, labels: {app: web}}, spec: {nodeName: b, containers: [{resources: {requests: {memory: 3Gi}}}]}, status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}}
    - update_to: "4.15"
      objects:
        - {kind: Node, metadata: {name: only}, status: {conditions: [{type: Ready, status: 'True'}]}}
