id: node-subnet-missing
title: A node has no pod subnet
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that a node has not been given its pod subnet"
match:
  signature:
    patterns:
      - 'timed out waiting for node''s: "[^"]+" logical switch'
      - '(?:has no|could not find) "k8s\.ovn\.org/node-subnets" annotation'
      - 'failed to get subnet for this host'
      - 'no subnets available|error allocating networks? for node'
    general: true
explanation: >-
  Each node needs a subnet of the cluster network before its pods can start. This is normal for a
  moment after a node joins. If it lasts, the network plugin's control-plane pods are not working,
  or clusterNetwork has no subnet left for its hostPrefix.
next_steps:
  - text: Check the network plugin.
    command: oc describe clusteroperator network
  - text: Compare the number of nodes with the subnets that clusterNetwork and hostPrefix allow.
    command: oc get network.config.openshift.io cluster -o yaml
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/node/default_node_network_controller.go
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/clustermanager/node/node_allocator.go
  - https://github.com/openshift/sdn/blob/master/pkg/network/node/subnets.go
examples:
  fires:
    - message: 'timed out waiting for node''s: "worker-0" logical switch: context deadline exceeded'
  quiet:
    - message: 'Allocated subnets [192.0.2.0/24] on node worker-0'
