id: node-unready-before-update
title: A node is not ready
severity: warning
confidence: high
reported: before-update
before_update: blocks
summary: "{subject} is not ready, and would hold up the update of its pool"
match:
  object:
    kinds: [Node]
    conditions: [{type: Ready, status: "False"}, {type: Ready, status: Unknown}]
explanation: >-
  It cannot take the new release, the operators that run on every node wait for it, and it counts
  against its pool's maxUnavailable.
next_steps:
  - text: Read its conditions and events.
    command: oc describe {object}
  - text: Repair the node, or remove it from the cluster.
    changes: true
examples:
  fires:
    - update_to: "4.15"
      objects:
        - {kind: Node, metadata: {name: a}, status: {conditions: [{type: Ready, status: Unknown}]}}
  quiet:
    - update_to: "4.15"
      objects:
        - {kind: Node, metadata: {name: a}, status: {conditions: [{type: Ready, status: 'True'}]}}
