id: cluster-networks-overlap
title: The cluster's address ranges overlap
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} cannot start the pod network because two address ranges overlap"
match:
  signature:
    patterns:
      - 'illegal network configuration: [^\n]+ overlaps '
      - '(?:cluster|service) IP: \S+ conflicts with host network'
explanation: >-
  The cluster network, the service network, the nodes' own networks and the plugin's internal ranges
  must all be separate. OVN-Kubernetes keeps 100.64.0.0/16 and 100.88.0.0/16 for itself by default.
  The message names the two that collide.
next_steps:
  - text: Compare the ranges with the routes on the node.
    command: oc get network.operator.openshift.io cluster -o yaml
  - text: Move the host network or OVN's internal subnet. A wrong cluster or service network needs a new install with other ranges.
    risk: Changing a range interrupts pod traffic.
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/config/utils.go
  - https://github.com/openshift/sdn/blob/master/pkg/network/common/common.go
examples:
  fires:
    - message: 'illegal network configuration: built-in join subnet "100.64.0.0/16" overlaps cluster subnet "100.64.0.0/14"'
  quiet:
    - message: 'network configuration is valid'
