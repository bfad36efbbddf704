id: pod-anti-affinity-unmet
title: A pod's affinity rules leave no node
severity: error
grace: 10m
confidence: medium
summary: "{subject} fits on no node because of pod affinity or anti-affinity rules"
match:
  signature:
    patterns:
      - 'node\(s\) didn''t (?:match pod (?:anti-affinity|affinity)|satisfy existing pods anti-affinity)'
    about: [Pod]
explanation: >-
  The pod must keep away from, or stay with, certain other pods, and no node allows that. There
  are usually more replicas than suitable nodes, or an old replica has not gone.
next_steps:
  - text: See where the other replicas run.
    command: oc get pods -n {namespace} -o wide
  - text: Count the nodes that suit them.
    command: oc get nodes
  - text: Add a suitable node, or lower the number of replicas.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/interpodaffinity/filtering.go
examples:
  fires:
    - message: '0/6 nodes are available: 3 node(s) didn''t match Pod''s node affinity/selector, 3 node(s) didn''t match pod anti-affinity rules. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling.'
    - message: '0/6 nodes are available: 6 node(s) didn''t match pod affinity/anti-affinity, 6 node(s) didn''t satisfy existing pods anti-affinity rules.'
  quiet:
    - message: '0/6 nodes are available: 3 node(s) didn''t match Pod''s node affinity/selector, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'
