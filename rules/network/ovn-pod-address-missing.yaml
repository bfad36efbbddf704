id: ovn-pod-address-missing
title: OVN-Kubernetes has not given a pod an address
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot start because OVN-Kubernetes has not assigned its address"
match:
  signature:
    patterns:
      - 'timed out waiting for annotations'
      - 'failed to get pod annotation: '
    outranks: [pod-sandbox-failed]
explanation: >-
  OVN-Kubernetes writes each pod's address into the annotation k8s.ovn.org/pod-networks, and the
  node waited for it in vain. The controller that writes it is down, overloaded or cannot reach the
  API server, or the node's subnet has no free address. That controller is ovnkube-controller on the
  same node from 4.14, and ovnkube-master before.
next_steps:
  - text: Check the OVN pods, and search the controller's log for the pod's name.
    command: oc get pods -n openshift-ovn-kubernetes -o wide
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/cni/utils.go
examples:
  fires:
    - message: 'Failed to create pod sandbox: failed to get pod annotation: timed out waiting for annotations: context deadline exceeded'
  quiet:
    - message: 'setting annotations on pod shop/web'
