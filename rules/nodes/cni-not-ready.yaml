id: cni-not-ready
title: A node has no pod network
severity: error
grace: 10m
confidence: medium
summary: "{subject} is waiting for the network plugin on the node"
match:
  signature:
    patterns:
      - 'NetworkPluginNotReady'
      - '[Nn]o CNI configuration file in '
      - 'cni plugin not initialized'
    about: [Node, Pod]
explanation: >-
  The network plugin writes its configuration once its own pod on the node is working, and that
  has not happened. Until then the node is not ready and only pods on the host network start.
next_steps:
  - text: Read what the network operator is waiting for.
    command: oc describe clusteroperator network
  - text: Find the plugin's pod on that node and read its log (use openshift-sdn on clusters with that plugin).
    command: oc get pods -n openshift-ovn-kubernetes -o wide
references:
  - https://github.com/cri-o/cri-o/blob/main/vendor/github.com/cri-o/ocicni/pkg/ocicni/ocicni.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/kubelet/kubelet.go
examples:
  fires:
    - message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: no CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?'
    - kind: Pod
      message: 'network is not ready: runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized'
  quiet:
    - message: 'container runtime status check may not have completed yet'
