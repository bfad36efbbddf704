id: kubelet-housekeeping-slow
title: The kubelet's housekeeping is slow
severity: warning
grace: 10m
confidence: medium
summary: "The kubelet took longer than expected to clean up after pods"
match:
  signature:
    patterns:
      - 'Housekeeping took longer than'
    general: true
explanation: >-
  A single line needs no action, and is common just after a start. Many lines mean that the node is
  overloaded: a slow disk, too little CPU for the kubelet and CRI-O, or a hanging mount.
next_steps:
  - text: If it repeats, look at the node's load.
    command: oc adm top nodes
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/kubelet.go
examples:
  fires:
    - message: '"Housekeeping took longer than expected" err="housekeeping took too long" expected="1s" actual="1.8s"'
  quiet:
    - message: '"SyncLoop (housekeeping)"'
