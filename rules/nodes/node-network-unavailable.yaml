id: node-network-unavailable
title: A node's network is not set up
severity: error
grace: 10m
settle: 2m
summary: "{subject} reports that its network is unavailable"
match:
  object:
    kinds: [Node]
    conditions: [{type: NetworkUnavailable, status: "True"}]
explanation: >-
  The network plug-in or the cloud has not made routes for this node, so its pods cannot be reached.
next_steps:
  - text: Read its state and recent events.
    command: oc describe {object}
examples:
  fires:
    - cause: Node/worker-0
      objects:
        - kind: Node
          metadata: {name: worker-0}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
              - {type: NetworkUnavailable, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: Node
          metadata: {name: worker-0}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
              - {type: NetworkUnavailable, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
