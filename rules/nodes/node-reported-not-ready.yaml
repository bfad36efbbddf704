id: node-reported-not-ready
title: An operator reports a node that is not ready
severity: error
grace: 10m
confidence: high
summary: "{subject} is not ready"
match:
  signature:
    patterns:
      - 'node "(?P<host>[^"]+)" not ready(?: since .*? because \w+.*|, no Ready condition)'
    blame: {kind: Node, name: "{host}"}
explanation: >-
  A control-plane operator is degraded because this node is not ready. The operators for etcd, the
  API server, the controller manager and the scheduler all report the same node, and recover with
  it. The machine may be down or cut off from the network, or its kubelet's journal says why.
next_steps:
  - text: Read the node's conditions and events.
    command: oc describe node {name}
  - text: If the node answers, read the kubelet's log. Otherwise use the machine's console.
    command: oc adm node-logs {name} -u kubelet --tail=200
references:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/staticpod/controller/node/node_controller.go
examples:
  fires:
    - cause: Node/master-1.example.com
      message: 'NodeControllerDegraded: The master nodes not ready: node "master-1.example.com" not ready since 2024-05-02 10:00:00 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)'
  quiet:
    - message: 'NodeControllerDegraded: All master nodes are ready'
