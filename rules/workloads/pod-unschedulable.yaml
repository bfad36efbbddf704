id: pod-unschedulable
title: A pod fits on no node
severity: error
grace: 10m
settle: 5m
confidence: low
summary: "{subject} fits on no node"
match:
  check: pod-unschedulable
explanation: >-
  The scheduler tried every node, and its message counts how many were refused for each reason.
next_steps:
  - text: Read its state and recent events.
    command: oc describe {object}
  - text: Compare with the nodes that there are.
    command: oc get nodes -o wide
examples:
  fires:
    - cause: Pod/shop/web-1
      objects:
        - kind: Pod
          metadata: {name: web-1, namespace: shop}
          status:
            phase: Pending
            conditions:
              - {type: PodScheduled, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z', reason: Unschedulable, message: '0/3 nodes are available: 3 said no.'}
  quiet:
    - objects:
        - kind: Pod
          metadata: {name: web-1, namespace: shop}
          spec: {nodeName: worker-0}
          status:
            phase: Running
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
