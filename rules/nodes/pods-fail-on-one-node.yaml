id: pods-fail-on-one-node
title: Unrelated pods fail on one node
severity: error
grace: 10m
summary: "{subject} says it is Ready, but {count} unrelated pods fail there and hardly any elsewhere"
match:
  check: pods-fail-on-one-node
explanation: >-
  The node is what these failures have in common, which points at its runtime, disk or network
  rather than at the pods.
next_steps:
  - text: Read the node's journal.
    command: oc adm node-logs {name} -u kubelet -u crio --tail=200
  - text: Keep new pods off it while you look. Uncordon it afterwards.
    command: oc adm cordon {name}
    risk: Left cordoned, it holds up its pool's updates.
examples:
  fires:
    - cause: Node/worker-0
      objects:
        - kind: Node
          metadata: {name: worker-0}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Node
          metadata: {name: worker-1}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Pod
          metadata: {name: web, namespace: shop}
          spec: {nodeName: worker-0}
          status:
            phase: Running
            conditions:
              - {type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Pod
          metadata: {name: web, namespace: mail}
          spec: {nodeName: worker-0}
          status:
            phase: Running
            conditions:
              - {type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Pod
          metadata: {name: web, namespace: wiki}
          spec: {nodeName: worker-0}
          status:
            phase: Running
            conditions:
              - {type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: Node
          metadata: {name: worker-0}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Node
          metadata: {name: worker-1}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Pod
          metadata: {name: web, namespace: shop}
          spec: {nodeName: worker-0}
          status:
            phase: Running
            conditions:
              - {type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Pod
          metadata: {name: web, namespace: mail}
          spec: {nodeName: worker-0}
          status:
            phase: Running
            conditions:
              - {type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Pod
          metadata: {name: web, namespace: wiki}
          spec: {nodeName: worker-1}
          status:
            phase: Running
            conditions:
              - {type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}
