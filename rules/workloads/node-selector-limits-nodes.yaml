id: node-selector-limits-nodes
title: A pod's selector leaves it few nodes
severity: error
grace: 10m
confidence: low
summary: "{subject} fits on no node: its selector rules out some, and the rest refuse it"
match:
  signature:
    patterns:
      - 'node\(s\) didn''t match (?:node selector|Pod''s node affinity(?:/selector)?)'
    about: [Pod]
explanation: >-
  The selector excludes some nodes, which is normal for a pod that is meant for one role. The
  other reasons in the message may matter more, because they can apply to the intended nodes.
next_steps:
  - text: Read the pod's node selector and affinity.
    command: oc get pod -n {namespace} {name} -o yaml
  - text: Compare them with the nodes' labels.
    command: oc get nodes --show-labels
  - text: Correct the pod's selector, or label or free a node that it may use.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/nodeaffinity/node_affinity.go
examples:
  fires:
    - message: '0/6 nodes are available: 3 node(s) didn''t match Pod''s node affinity/selector, 3 node(s) had untolerated taint(s).'
  quiet:
    - message: '0/6 nodes are available: 6 node(s) didn''t match node selector.'
