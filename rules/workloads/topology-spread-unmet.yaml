id: topology-spread-unmet
title: A pod's spread constraints leave no node
severity: error
grace: 10m
confidence: medium
summary: "{subject} fits on no node without breaking its topology spread constraints"
match:
  signature:
    patterns:
      - 'node\(s\) didn''t match pod topology spread constraints'
    about: [Pod]
    outranks: [nodes-unavailable-for-pod]
explanation: >-
  The replicas must be spread evenly over zones or nodes, and the only places that keep them even
  cannot take the pod. Nodes that lack the topology label do not count at all.
next_steps:
  - text: Read topologySpreadConstraints.
    command: oc get pod -n {namespace} {name} -o yaml
  - text: Check that every zone has a usable, labelled node.
    command: oc get nodes -L topology.kubernetes.io/zone
  - text: Add a node in the zone that lacks one, or loosen the constraint.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/podtopologyspread/plugin.go
examples:
  fires:
    - message: '0/6 nodes are available: 3 node(s) didn''t match pod topology spread constraints (missing required label), 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling.'
  quiet:
    - message: '0/6 nodes are available: 3 node(s) didn''t match Pod''s node affinity/selector, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'
