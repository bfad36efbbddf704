id: secondary-address-failed
title: A secondary network gives a pod no address
severity: error
grace: 10m
confidence: medium
summary: "{subject} gets no address from the IPAM plugin of a secondary network"
match:
  signature:
    patterns:
      - 'error dialing DHCP daemon|error calling DHCP\.Allocate'
      - 'IPAM plugin returned missing IP config'
      - '[Ee]rror at storage engine: '
    outranks: [pod-sandbox-failed]
explanation: >-
  The ipam section of the NetworkAttachmentDefinition gave no address. With dhcp, the DHCP daemon
  must run on the node and a server must answer on that network. With static, the pod or the
  definition must name an address. With whereabouts, the plugin could not update its IPPool in time,
  often when many pods start at once.
next_steps:
  - text: Read the ipam section of the network.
    command: oc get network-attachment-definitions -A -o yaml
  - text: Check the DHCP daemon or the whereabouts pods.
    command: oc get pods -n openshift-multus -o wide
references:
  - https://github.com/containernetworking/plugins/blob/main/plugins/ipam/dhcp/main.go
  - https://github.com/containernetworking/plugins/blob/main/plugins/main/bridge/bridge.go
  - https://github.com/k8snetworkplumbingwg/whereabouts/blob/master/cmd/whereabouts.go
examples:
  fires:
    - message: 'Failed to create pod sandbox: error dialing DHCP daemon: dial unix /run/cni/dhcp.sock: connect: no such file or directory'
  quiet:
    - message: 'DHCP daemon started'
