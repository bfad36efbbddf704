id: egress-firewall-not-applied
title: An EgressFirewall's rules are not applied
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "An EgressFirewall's rules are not applied"
match:
  signature:
    patterns:
      - 'EgressFirewall Rules not correctly applied'
explanation: >-
  OVN-Kubernetes could not turn the rules into ACLs, so traffic may not be limited as intended. A CIDR,
  DNS name or port is not valid, or a node's ovnkube pod is failing.
next_steps:
  - text: Read status.messages for each node's reason.
    command: oc get egressfirewalls -A -o yaml
  - text: Correct the rule. A project may have one EgressFirewall, named default.
    changes: true
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/HEAD/go-controller/pkg/types/resource_status.go
examples:
  fires:
    - message: 'status: EgressFirewall Rules not correctly applied'
  quiet:
    - message: 'EgressFirewall Rules applied'
