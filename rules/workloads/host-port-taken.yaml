id: host-port-taken
title: A pod's host port is taken on every suitable node
severity: error
grace: 10m
confidence: medium
summary: "{subject} needs a host port that is taken on every suitable node"
match:
  signature:
    patterns:
      - 'node\(s\) didn''t have free ports for the requested pod ports'
    about: [Pod]
    outranks: [nodes-unavailable-for-pod]
explanation: >-
  Only one pod on a node can hold a given host port. Routers on the host network meet this when
  there are more replicas than nodes, or when two IngressControllers share nodes.
next_steps:
  - text: Read the pod's host ports.
    command: oc describe {object}
  - text: Find the pods that hold them.
    command: oc get pods -A -o wide
  - text: Add a node, lower the number of replicas, or move one workload to other ports.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/nodeports/node_ports.go
examples:
  fires:
    - message: '0/6 nodes are available: 3 node(s) didn''t have free ports for the requested pod ports, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling.'
  quiet:
    - message: '0/6 nodes are available: 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }, 3 node(s) didn''t match Pod''s node affinity/selector.'
