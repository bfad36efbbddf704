id: kubelet-node-ip-missing
title: The kubelet's node IP is not on the host
severity: error
grace: 10m
confidence: medium
summary: "The kubelet is set to use an address that the node does not have"
match:
  signature:
    patterns:
      - '[Nn]ode IP: "[^"]+" not found in the host''s network interfaces'
explanation: >-
  The node's address changed after the kubelet was configured, or the interface is down. A new DHCP
  lease is the usual cause. OpenShift nodes need addresses that do not change.
next_steps:
  - text: On the node, compare its addresses with the one in the message.
    command: ip -brief address
  - text: Give the node its former address again, with a DHCP reservation or a static setting.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/kubelet_node_status.go
examples:
  fires:
    - message: '"Failed to set some node status fields" err="failed to validate nodeIP: node IP: \"192.0.2.21\" not found in the host''s network interfaces" node="worker-0"'
  quiet:
    - message: '"Using node IP" IP="192.0.2.21"'
