id: vip-subnet-unmatched
title: A node has no address in the subnet of the virtual IPs
severity: error
grace: 10m
confidence: medium
summary: "{subject} finds no node address in the subnet of the API and ingress virtual IPs"
match:
  signature:
    patterns:
      - 'No interface nor address found|Failed to find (?:a suitable )?node IP'
      - 'Failed to start (?:\S+ - )?Writes IP address configuration|nodeip-configuration\.service: Failed with result'
    general: true
explanation: >-
  On premises, a node chooses its address from the subnet of the virtual IPs, or else from its default
  route. It has found none. That is normal for a moment while DHCP runs. If it lasts, the node is on the
  wrong network, has no lease or default route, or the virtual IPs lie outside the machine network.
next_steps:
  - text: On the node, compare its addresses with apiVIPs and ingressVIPs.
    command: ip -br address
  - text: Connect the node to the machine network, or correct its address, prefix length and default route.
    changes: true
references:
  - https://github.com/openshift/baremetal-runtimecfg/blob/main/cmd/runtimecfg/node-ip.go
  - https://github.com/openshift/baremetal-runtimecfg/blob/main/pkg/config/net.go
examples:
  fires:
    - message: 'level=error msg="Failed to find a suitable node IP"'
  quiet:
    - message: 'level=info msg="Chosen Node IPs: [192.0.2.11]"'
