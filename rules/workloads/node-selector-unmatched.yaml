id: node-selector-unmatched
title: No node matches a pod's selector
severity: error
grace: 10m
confidence: medium
summary: "{subject} selects labels that no usable node has"
match:
  signature:
    # Only where the selector is the sole reason, apart from the taint on control-plane nodes.
    patterns:
      - 'nodes are available: (?:\d+ node\(s\) had (?:untolerated )?taint \{node-role\.kubernetes\.io/(?:master|control-plane): ?\}(?:, that the pod didn''t tolerate)?, )?\d+ node\(s\) didn''t match (?:node selector|Pod''s node affinity(?:/selector)?)(?:, \d+ node\(s\) had (?:untolerated )?taint \{node-role\.kubernetes\.io/(?:master|control-plane): ?\}(?:, that the pod didn''t tolerate)?)?(?:\.|$)'
    about: [Pod]
explanation: >-
  No node that is open to this pod has the labels that it asks for. The selector may come from the
  workload, an operator's placement settings, the namespace or the cluster's default. The intended
  nodes may also never have joined.
next_steps:
  - text: Read the pod's node selector and affinity.
    command: oc get pod -n {namespace} {name} -o yaml
  - text: Compare them with the nodes' labels.
    command: oc get nodes --show-labels
  - text: Label the intended nodes, or correct the selector where it is set.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/nodeaffinity/node_affinity.go
examples:
  fires:
    - message: '0/6 nodes are available: 6 node(s) didn''t match node selector.'
    - message: '0/6 nodes are available: 3 node(s) didn''t match Pod''s node affinity/selector, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling.'
    - message: '0/6 nodes are available: 3 node(s) didn''t match Pod''s node affinity, 3 node(s) had taint {node-role.kubernetes.io/master: }, that the pod didn''t tolerate.'
  quiet:
    - message: '0/6 nodes are available: 3 node(s) didn''t match Pod''s node affinity/selector, 3 node(s) didn''t match pod anti-affinity rules.'
    - message: '0/6 nodes are available: 3 node(s) didn''t match Pod''s node affinity/selector, 3 node(s) were unschedulable.'
