id: node-cordoned
title: A node is cordoned
severity: error
reported: when-linked
confidence: high
summary: "{subject} is cordoned, and pods that need it have nowhere else to go"
match:
  check: node-cordoned
explanation: >-
  Someone marked the node unschedulable, and no machine-config update explains it. A cordon is
  routine until it keeps a pod from running.
next_steps:
  - text: It is not ready for pods, or a tool is working on it. Find out why it was cordoned before you uncordon it.
    unless: fit_for_pods
  - text: Find out why it was cordoned; if that work is done, open it again.
    command: oc adm uncordon {name}
    risk: Pods are scheduled there again, even if it is still being worked on.
    when: fit_for_pods
examples:
  fires:
    - cause: Node/worker-0
      objects:
        - kind: Node
          metadata: {name: worker-0}
          spec: {unschedulable: true}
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
          status:
            phase: Pending
            conditions:
              - {type: PodScheduled, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z', reason: Unschedulable, message: '0/2 nodes are available: 1 node(s) were unschedulable, 1 node(s) didn''t match pod
                  anti-affinity rules.'}
  quiet:
    - objects:
        - kind: Node
          metadata: {name: worker-0}
          spec: {unschedulable: true}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
        - kind: Node
          metadata: {name: worker-1}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
