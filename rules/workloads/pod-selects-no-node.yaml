id: pod-selects-no-node
title: No node has the labels that a pod selects
severity: error
grace: 10m
confidence: medium
settle: 5m
summary: "{subject} selects labels that no node has"
match:
  check: pod-selects-no-node
explanation: >-
  The scheduler also counts tainted nodes, without naming their taints. They are beside the point,
  since no node at all has these labels. The selector may come from the workload, an operator's
  placement settings, the namespace or the cluster's default.
next_steps:
  - text: Read the pod's node selector and affinity.
    command: oc get {object} -o yaml
  - text: Compare them with the nodes' labels.
    command: oc get nodes --show-labels
  - text: Label the intended nodes, or correct the selector where it is set.
    changes: true
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/tainttoleration/taint_toleration.go
examples:
  fires:
    - cause: Pod/shop/web-1
      objects:
        - {kind: Node, metadata: {name: worker-0, labels: {zone: a}}}
        - {kind: Pod, metadata: {name: web-1, namespace: shop}, spec: {nodeSelector: {zone: b}}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z', message: "0/2 nodes are available: 1 node(s) had untolerated taint(s), 1 node(s) didn't match Pod's node affinity/selector."}]}}
  quiet:
    - objects:
        - {kind: Node, metadata: {name: worker-0, labels: {zone: a}}}
        - {kind: Pod, metadata: {name: web-1, namespace: shop}, spec: {nodeSelector: {zone: a}}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z', message: "0/2 nodes are available: 1 node(s) had untolerated taint(s), 1 node(s) didn't match Pod's node affinity/selector."}]}}
