id: ovn-gateway-not-found
title: OVN-Kubernetes finds no gateway on a node
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot start because the node has no default route or no br-ex bridge"
match:
  signature:
    patterns:
      - 'unable to find default gateway and none provided'
      - 'error looking up gw interface'
explanation: >-
  ovnkube-node needs the bridge br-ex, with the node's address and default route. The
  ovs-configuration service builds it at boot. That service failed, the node has no default gateway,
  or a NetworkManager or NMState change took the interface away.
next_steps:
  - text: On the node, run "ip route", "nmcli connection show" and "journalctl -b -u ovs-configuration".
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/node/gateway_init.go
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/node/helper_linux.go
examples:
  fires:
    - message: 'failed to start default node network controller: error looking up gw interface: "br-ex", error: Link not found'
  quiet:
    - message: 'Found default gateway interface br-ex 192.0.2.1'
