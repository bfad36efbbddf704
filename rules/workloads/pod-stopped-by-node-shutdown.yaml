id: pod-stopped-by-node-shutdown
title: A pod was stopped because its node shut down
severity: error
grace: 10m
confidence: medium
summary: "A pod was stopped because its node shut down"
match:
  signature:
    patterns:
      - 'Pod was terminated in response to imminent node shutdown'
    general: true
explanation: >-
  The kubelet stopped the pod during a graceful shutdown or reboot of the node. Its controller starts a
  replacement, and the old pod stays listed as failed until it is removed.
next_steps:
  - text: Check that a replacement runs, and why the node went down.
    command: oc get nodes
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/kubelet/nodeshutdown/nodeshutdown_manager.go
examples:
  fires:
    - message: 'Pod was terminated in response to imminent node shutdown'
  quiet:
    - message: 'node is ready'
