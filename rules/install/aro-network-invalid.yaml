id: aro-network-invalid
title: ARO cannot use the given network
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "ARO cannot use the given network"
match:
  signature:
    patterns:
      - 'The provided subnet ''[^'']*'' (?:is invalid|could not be found|is not in a Succeeded state)'
      - 'The provided (?:(?:master|worker) VM subnet|(?:pod|service|vnet) CIDR|outboundType) ''[^'']*'' is invalid'
      - 'The provided CIDRs must not overlap|The vnet location ''[^'']*'' must match the cluster location'
explanation: >-
  ARO needs two different subnets of /27 or larger, in one virtual network in the cluster's region.
  They must have no network security group, unless the cluster is created with a preconfigured one.
  The pod range must be /18 or larger, the service range /22 or larger, and no ranges may overlap.
next_steps:
  - text: Read both subnets with az network vnet subnet show. An Azure policy may have attached a security group.
  - text: Correct the subnet or range. To keep your own security group, pass --enable-preconfigured-nsg.
    changes: true
references:
  - https://github.com/Azure/ARO-RP/blob/master/pkg/validate/dynamic/dynamic.go
examples:
  fires:
    - message: '(InvalidLinkedVNet) The provided subnet ''example'' is invalid: must not have a network security group attached.'
  quiet:
    - message: 'The provided subnet ''example'' is ready'
