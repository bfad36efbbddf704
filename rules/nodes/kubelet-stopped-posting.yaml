id: kubelet-stopped-posting
title: A kubelet has stopped reporting
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} has stopped reporting to the API server"
match:
  signature:
    patterns:
      - 'Kubelet (?:stopped posting|never posted) node status'
    about: [Node]
explanation: >-
  The machine is off, hung or cut off from the API server, or its kubelet is stopped or has an
  expired certificate. The reason is on the machine itself, so a must-gather rarely holds it.
next_steps:
  - text: Look for a pending certificate request from this node.
    command: oc get csr
  - text: Check that the machine is running.
    command: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
  - text: Through the machine's console or SSH, read journalctl -b -u kubelet -u crio.
  - text: Start the machine if it is off; otherwise put right what its kubelet's journal complains of.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/controller/nodelifecycle/node_lifecycle_controller.go
examples:
  fires:
    - message: 'Kubelet stopped posting node status.'
    - message: 'Kubelet never posted node status.'
  quiet:
    - message: 'kubelet is posting ready status'
