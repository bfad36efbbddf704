id: kubelet-node-not-registered
title: The kubelet has no Node object
severity: error
grace: 10m
confidence: medium
summary: "The kubelet cannot find its own Node, because it has not registered"
match:
  signature:
    patterns:
      - '"Error getting (?:the current )?node(?: from lister)?" err="node "[^"]+" not found'
      - 'kubelet\.go:\d+\] node "[^"]+" not found'
      - 'failed to get node info: node "[^"]+" not found'
      - 'owner ref (?:to|for) (?:the )?node lease.{0,10}nodes "[^"]+" not found'
    general: true
    outranks: [object-missing]
explanation: >-
  The kubelet repeats this until it has registered with the API server, so it is normal for the first
  minutes of a new node and on the bootstrap machine. It is not the cause. If it lasts, the node's CSR
  is not approved, the node cannot reach api-int on port 6443, or its host name has changed.
next_steps:
  - text: Look for pending certificate requests.
    command: oc get csr
  - text: On the node, find why registration fails.
    command: journalctl -b -u kubelet --grep 'Unable to register|certificate'
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/kubelet_node_status.go
# Seen in https://github.com/kubernetes/kubernetes/issues/70334
# Seen in https://github.com/openshift/installer/issues/3711
examples:
  fires:
    - message: 'E0301 10:00:00.000000    2110 kubelet.go:2424] "Error getting node" err="node \"worker-0.example.com\" not found"'
    - message: 'E0301 10:00:00.000000    2110 kubelet.go:2274] node "worker-0.example.com" not found'
    - message: '"Eviction manager: failed to get summary stats" err="failed to get node info: node \"worker-0\" not found"'
  quiet:
    - message: 'Error from server (NotFound): nodes "worker-9" not found'
