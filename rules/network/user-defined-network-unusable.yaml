id: user-defined-network-unusable
title: A namespace's primary user-defined network is not usable
severity: error
grace: 10m
confidence: medium
summary: "A namespace's primary user-defined network is not usable"
match:
  signature:
    patterns:
      - 'failed to get active network for namespace'
      - 'primary network already exist in namespace'
    general: true
explanation: >-
  A namespace with the label k8s.ovn.org/primary-user-defined-network needs exactly one primary network,
  and its pods wait until that is ready. The label must be set when the namespace is created.
next_steps:
  - text: Read the networks' conditions and the namespace's labels.
    command: oc get userdefinednetworks,clusteruserdefinednetworks -A -o yaml
  - text: Keep one primary network for the namespace, and create it before the pods.
    changes: true
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/HEAD/go-controller/pkg/node/controllers/egressip/egressip.go
  - https://github.com/ovn-org/ovn-kubernetes/blob/HEAD/go-controller/pkg/clustermanager/userdefinednetwork/nad.go
examples:
  fires:
    - message: 'failed to get active network for namespace shop'
    - message: 'primary network already exist in namespace "shop": "net1"'
  quiet:
    - message: 'active network is default'
