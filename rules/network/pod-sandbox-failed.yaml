id: pod-sandbox-failed
title: A pod's sandbox cannot be created
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot start: its sandbox or network cannot be set up"
match:
  signature:
    patterns:
      - 'Failed (?:to )?create pod sandbox'
    about: [Pod]
explanation: >-
  The runtime makes a sandbox and asks the network plugin to connect it before any container
  starts, and that fails. If other new pods on the node fail too, look at the plugin's pod there.
next_steps:
  - text: Read the end of the error, which is the plugin's own.
    command: oc describe {object}
  - text: Check the network pods on that node.
    command: oc get pods -A -o wide --field-selector spec.nodeName={node}
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/kubelet/kuberuntime/kuberuntime_manager.go
  - https://github.com/cri-o/cri-o/blob/main/server/sandbox_network.go
examples:
  fires:
    - message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create pod network sandbox k8s_web-0_shop_1a2b_0(3c4d): error adding pod shop_web-0 to CNI network "multus-cni-network": the plugin is not ready'
    - message: 'Failed create pod sandbox: rpc error: code = DeadlineExceeded desc = context deadline exceeded'
  quiet:
    - message: 'Pod sandbox changed, it will be killed and re-created.'
