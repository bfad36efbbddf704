id: container-runtime-down
title: A node's container runtime does not answer
severity: error
grace: 10m
confidence: high
summary: "The container runtime on {subject} is down or too slow to answer"
match:
  signature:
    patterns:
      - 'container runtime is down|container runtime not ready: '
      - 'PLEG is not healthy: pleg was last seen active'
    about: [Node]
explanation: >-
  The kubelet cannot list containers through the runtime in time, so it marks the node not ready.
  CRI-O has stopped, or is held up by a slow disk, a hung mount or too little memory.
next_steps:
  - text: Read the runtime's log.
    command: oc adm node-logs {name} -u crio --tail=200
  - text: Read the node's conditions and events.
    command: oc describe node {name}
  - text: Restart crio on the node, or else reboot it.
    risk: A reboot stops all its pods.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/kubelet/runtime.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/kubelet/pleg/generic.go
examples:
  fires:
    - message: 'container runtime is down'
    - message: 'PLEG is not healthy: pleg was last seen active 3m20s ago; threshold is 3m0s'
  quiet:
    - message: '[container runtime status check may not have completed yet, PLEG is not healthy: pleg has yet to be successful]'
