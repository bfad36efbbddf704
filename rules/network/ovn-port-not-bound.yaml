id: ovn-port-not-bound
title: OVN does not finish a pod's port
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot start because ovn-controller has not set up its port in time"
match:
  signature:
    patterns:
      - 'timed out waiting for OVS port binding'
    outranks: [pod-sandbox-failed]
explanation: >-
  The pod's interface exists, but ovn-controller on its node has not installed the flows for it.
  This can happen briefly after a reboot, or when many pods start at once. If it lasts,
  ovn-controller is overloaded, has lost its connection to the southbound database, or that database
  is out of step with the node.
next_steps:
  - text: Find the ovnkube-node pod on the same node, and read the log of its ovn-controller container.
    command: oc get pods -n openshift-ovn-kubernetes -o wide
  - text: If only one node is affected and it does not recover, delete its ovnkube-node pod.
    risk: New pods on that node get no network until it is back.
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/cni/ovs.go
examples:
  fires:
    - message: 'Failed to create pod sandbox: failed to configure pod interface: timed out waiting for OVS port binding (ovn-installed) for 0a:58:c0:00:02:28 [192.0.2.40/24]'
  quiet:
    - message: 'Still waiting for OVS port 1a2b to have ovn-installed=true'
