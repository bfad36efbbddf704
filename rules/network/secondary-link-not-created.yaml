id: secondary-link-not-created
title: A CNI plugin cannot create the pod's extra interface
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A CNI plugin cannot create the pod's extra interface"
match:
  signature:
    patterns:
      - 'failed to create (?:macvlan|ipvlan): '
      - 'invalid MTU \d+, must be \[0, master MTU'
      - 'already has an IP address different from'
      - 'container veth name \S+ peer provided \S+ already exists'
    outranks: [pod-sandbox-failed]
explanation: >-
  The parent interface is already a port of a bridge or bond, such as br-ex, or it carries both macvlan
  and ipvlan, which the kernel refuses. The MTU may also exceed the parent's, or an earlier
  configuration left a bridge or interface behind.
next_steps:
  - text: Compare the attachment with ip -d link on the pod's node.
    command: oc get network-attachment-definitions -A -o yaml
  - text: Use a free parent interface, or the bridge itself, and an MTU that it supports.
    changes: true
references:
  - https://github.com/containernetworking/plugins/blob/HEAD/pkg/hns/endpoint_windows.go
  - https://github.com/containernetworking/plugins/blob/HEAD/plugins/main/macvlan/macvlan.go
  - https://github.com/containernetworking/plugins/blob/HEAD/plugins/main/bridge/bridge.go
  - https://github.com/containernetworking/plugins/blob/HEAD/pkg/ip/link_linux.go
examples:
  fires:
    - message: 'error adding container to network "lan": failed to create macvlan: device or resource busy'
    - message: 'invalid MTU 9000, must be [0, master MTU(1500)]'
    - message: 'failed to set bridge addr: "cni0" already has an IP address different from 192.0.2.1/24'
    - message: 'container veth name ("net1") peer provided ("veth1") already exists'
  quiet:
    - message: 'created macvlan'
