id: ovn-node-not-started
title: OVN-Kubernetes cannot start on a node
severity: error
grace: 10m
confidence: medium
summary: "OVN-Kubernetes cannot start on a node"
match:
  signature:
    patterns:
      - 'error waiting for node readiness'
      - 'failed to start (?:default )?node network controller'
    general: true
explanation: >-
  ovnkube could not set up the node's gateway and management port, so pods there get no network. Usually
  ovn-controller has not connected to its database, br-ex is missing because ovs-configuration failed,
  or the node's address or name changed.
next_steps:
  - text: Read the ovn-controller log in the node's ovnkube-node pod, and the journal of ovs-configuration.
    command: oc get pods -n openshift-ovn-kubernetes -o wide
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/HEAD/go-controller/pkg/node/startup-waiter.go
  - https://github.com/ovn-org/ovn-kubernetes/blob/HEAD/go-controller/cmd/ovnkube/ovnkube.go
examples:
  fires:
    - message: 'F0601 ovnkube.go:130] error waiting for node readiness: timed out waiting for the condition'
    - message: 'failed to run ovnkube: failed to start node network controller: setup failed'
  quiet:
    - message: 'node network controller started'
