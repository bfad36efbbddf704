id: insufficient-resources
title: No node has room for a pod
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} fits on no node: {shortage}"
match:
  signature:
    patterns:
      - 'nodes are available: .*?\d+ (?P<shortage>Insufficient [\w-]+(?:[./][\w-]+)*|Too many pods)'
    about: [Pod]
    shared: cluster
explanation: >-
  The nodes that could take this pod have too little left to allocate. The scheduler counts what
  pods request, not what they use, so a node can be full while idle.
next_steps:
  - text: Read the pod's requests.
    command: oc describe {object}
  - text: Compare them with the allocated resources of each node.
    command: oc describe nodes
  - text: Add or enlarge nodes, or lower the requests of this or other pods.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/noderesources/fit.go
examples:
  fires:
    - message: '0/6 nodes are available: 3 Insufficient cpu, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling.'
    - message: '0/6 nodes are available: 6 Insufficient example.com/gpu.'
    - message: '0/6 nodes are available: 3 Too many pods, 3 node(s) didn''t match Pod''s node affinity/selector.'
  quiet:
    - message: '0/6 nodes are available: 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }, 3 node(s) didn''t match Pod''s node affinity/selector. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling.'
