id: egress-ip-unassigned
title: No node can host an egress IP
severity: error
grace: 10m
confidence: medium
summary: "{subject} has an egress IP that no node can host"
match:
  signature:
    patterns:
      - 'no assignable nodes for EgressIP'
      - 'No matching nodes found, which can host any of the egress IPs'
explanation: >-
  An egress IP goes to a ready, reachable node that has the label k8s.ovn.org/egress-assignable and
  an interface in the address's subnet. No node meets all of that, or those that do already hold as
  many addresses as their cloud allows.
next_steps:
  - text: List the labelled nodes and compare their subnets with the address.
    command: oc get nodes -l k8s.ovn.org/egress-assignable -o wide
  - text: Label a node in that subnet, or choose an address in the nodes' subnet.
    changes: true
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/clustermanager/egressip_controller.go
examples:
  fires:
    - message: 'no assignable nodes for EgressIP: shop, please tag at least one node with label: k8s.ovn.org/egress-assignable'
  quiet:
    - message: 'Successful assignment of egress IP'
