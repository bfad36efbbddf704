id: overlay-mtu-too-large
title: The cluster network's MTU does not fit a node's interface
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} cannot run the pod network because the node's MTU is too small"
match:
  signature:
    patterns:
      - 'is too small for specified overlay'
explanation: >-
  The node's interface must carry the cluster network's MTU plus the tunnel header, 100 bytes for
  OVN-Kubernetes and 50 for OpenShift SDN. This node has less, often because it lacks the jumbo
  frame setting of the others.
next_steps:
  - text: Compare the cluster's MTU with "ip link" on the node.
    command: oc get network.config.openshift.io cluster -o yaml
  - text: Raise the interface's MTU if the network allows it, or lower the cluster's with the documented MTU migration.
    risk: An MTU migration reboots every node.
references:
  - https://github.com/openshift/sdn/blob/master/pkg/network/node/node.go
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/node/default_node_network_controller.go
examples:
  fires:
    - message: 'MTU (1500) of network interface br-ex is too small for specified overlay MTU (8958)'
  quiet:
    - message: 'MTU (9000) of network interface br-ex is big enough to deal with Geneve header overhead'
