id: runtime-handler-missing
title: CRI-O lacks a pod's runtime handler
severity: error
grace: 10m
persistent: true
confidence: high
summary: "CRI-O on the node has no runtime handler {handler}"
match:
  signature:
    patterns:
      - 'failed to find runtime handler (?P<handler>\S+) from runtime list'
    outranks: [pod-sandbox-failed]
explanation: >-
  The pod's RuntimeClass names a handler that is not configured on this node. The operator that
  installs it, such as sandboxed containers or the GPU operator, has not finished there, or the pod
  landed on another pool.
next_steps:
  - text: Read the handler and node selector of each class.
    command: oc get runtimeclass -o yaml
  - text: Install the handler on the node, or limit the RuntimeClass to the nodes that have it.
    changes: true
references:
  - https://github.com/cri-o/cri-o/blob/main/internal/oci/oci.go
examples:
  fires:
    - message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to find runtime handler kata from runtime list map[crun:0xc000 runc:0xc001]'
  quiet:
    - message: 'Using runtime handler crun'
