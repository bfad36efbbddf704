id: workload-fills-nodes
title: A new workload has taken the nodes' room
severity: error
grace: 10m
confidence: medium
summary: "{subject} has just requested {share} of the nodes' {resource}, and none is left for {victim}"
match:
  check: workload-fills-nodes
explanation: >-
  Its pods were made just before the victim ran out of room, and request more than half of what the
  nodes that the victim may use can allocate. With a higher priority, they also preempt other pods.
next_steps:
  - text: Read its requests, replicas and priority class.
    command: oc get {object} -o yaml
  - text: Lower its requests, replicas or priority, or add nodes.
    changes: true
examples:
  fires:
    - cause: Pod/shop/solver
      objects:
        - &node {kind: Node, metadata: {name: a}, status: {allocatable: {cpu: '4'}}}
        - kind: Pod
          metadata: {name: solver, namespace: shop, creationTimestamp: '2024-01-01T10:59:00Z'}
          spec: {nodeName: a, containers: [{name: solver, resources: {requests: {cpu: 3500m}}}]}
        - &victim
          kind: Pod
          metadata: {name: web, namespace: shop}
          status:
            phase: Pending
            conditions:
              - {type: PodScheduled, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z', message: '0/1 nodes are available: 1 Insufficient cpu.'}
  quiet:
    - objects:
        - *node
        - kind: Pod
          metadata: {name: solver, namespace: shop, creationTimestamp: '2023-12-01T10:59:00Z'}
          spec: {nodeName: a, containers: [{name: solver, resources: {requests: {cpu: 3500m}}}]}
        - *victim
