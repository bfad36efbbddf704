id: node-tainted
title: A taint keeps pods off the nodes they need
severity: error
reported: when-linked
confidence: high
summary: "{subject} has the taint {taint}, and pods that need it have nowhere else to go"
match:
  check: node-tainted
explanation: >-
  Every node that these pods may use carries a taint that they do not tolerate.
next_steps:
  - text: "Leave the taint {taint} alone: {controller} lifts it when its work on the node is done. Find out why it has not."
  - text: Read the state of its operator.
    command: oc describe clusteroperator {operator}
  - text: Find out who set the taint {removable}. A node may be set aside on purpose, so remove it only if they agree.
  - text: If it is meant to stay, give the pods a toleration or other nodes.
    changes: true
    unless: controller
examples:
  fires:
    - cause: Node/worker-0
      objects:
        - kind: Node
          metadata:
            name: worker-0
            labels: {zone: a}
          spec:
            taints:
              - {key: example.com/repair, effect: NoSchedule}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Node
          metadata: {name: worker-1}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Pod
          metadata: {name: web-1, namespace: shop}
          spec:
            nodeSelector: {zone: a}
          status:
            phase: Pending
            conditions:
              - {type: PodScheduled, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z', message: '0/2 nodes are available: 1 node(s) had untolerated taint(s).'}
  quiet:
    - objects:
        - kind: Node
          metadata: {name: worker-0}
          spec:
            taints:
              - {key: example.com/repair, effect: NoSchedule}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Node
          metadata: {name: worker-1}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
