id: kubelet-still-starting
title: The kubelet waits for its first runtime check
severity: error
grace: 10m
confidence: medium
summary: "The kubelet has just started and has not yet checked the container runtime"
match:
  signature:
    patterns:
      - 'container runtime status check may not have completed yet'
      - 'pleg has yet to be successful'
    general: true
explanation: >-
  Every kubelet writes this for a few seconds after it starts. If it repeats, the kubelet keeps
  restarting or CRI-O does not answer.
next_steps:
  - text: If the node stays NotReady, read both logs on the node.
    command: journalctl -b -u kubelet -u crio
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/runtime.go
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/pleg/generic.go
examples:
  fires:
    - message: '"Skipping pod synchronization" err="[container runtime status check may not have completed yet, PLEG is not healthy: pleg has yet to be successful]"'
  quiet:
    - message: 'PLEG is not healthy: pleg was last seen active 3m10s ago; threshold is 3m0s'
