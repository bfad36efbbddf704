id: secondary-interface-missing
title: A secondary network's host interface is missing
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot join a secondary network because its host interface is not on the node"
match:
  signature:
    patterns:
      - 'failed to lookup master "[^"]*"'
      - 'error adding container to network "[^"]+": Link not found'
      - 'failed to find host device: '
    outranks: [pod-sandbox-failed]
explanation: >-
  A macvlan, ipvlan or VLAN network names a host interface as its master, and this node has none of
  that name. Interface names often differ between nodes, or the NMState policy that creates it has
  not been applied there.
next_steps:
  - text: Compare master in the definition with "ip link" on the node.
    command: oc get network-attachment-definitions -A -o yaml
  - text: Correct the name, create the interface, or keep the pod on nodes that have it.
    changes: true
references:
  - https://github.com/containernetworking/plugins/blob/main/plugins/main/ipvlan/ipvlan.go
# Seen in https://github.com/k8snetworkplumbingwg/multus-cni/issues/581
examples:
  fires:
    - message: 'error adding container to network "lan": Link not found'
    - message: 'failed to find host device: Link not found'
    - message: 'Failed to create pod sandbox: error adding container to network "storage": failed to lookup master "ens4": Link not found'
  quiet:
    - message: 'adding container to network "storage"'
