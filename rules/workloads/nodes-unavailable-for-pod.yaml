id: nodes-unavailable-for-pod
title: Nodes that a pod could use are cordoned or down
severity: error
grace: 10m
confidence: medium
summary: "{subject} fits on no node while some are cordoned or not ready"
match:
  signature:
    patterns:
      - 'nodes are available: .*node\(s\) (?:were unschedulable|had (?:untolerated )?taint \{node\.kubernetes\.io/(?:not-ready|unreachable|unschedulable|[a-z]+-pressure|network-unavailable))'
    about: [Pod]
    follows: [Node]
explanation: >-
  At least one node is cordoned, not ready or under pressure, and the remaining nodes do not suit
  this pod. A workload with one replica for each control-plane node stays short until that node is
  back. So does a pod whose volume is tied to that node's zone, which shows as a volume node affinity conflict.
next_steps:
  - text: Find the nodes that are not Ready or have scheduling disabled.
    command: oc get nodes
  - text: See whether an update is holding them.
    command: oc get machineconfigpools
  - text: Bring those nodes back, or add one.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/nodeunschedulable/node_unschedulable.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/tainttoleration/taint_toleration.go
examples:
  fires:
    - message: '0/6 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn''t match pod anti-affinity rules, 3 node(s) didn''t match Pod''s node affinity/selector. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling.'
    - message: '0/6 nodes are available: 3 node(s) had untolerated taint {node.kubernetes.io/unreachable: }, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'
  quiet:
    - message: '0/6 nodes are available: 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }, 3 node(s) didn''t match Pod''s node affinity/selector. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling.'
