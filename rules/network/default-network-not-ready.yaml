id: default-network-not-ready
title: The network plugin on a node is not ready
severity: error
grace: 10m
confidence: medium
summary: "{subject} waits for the network plugin on its node"
match:
  signature:
    patterns:
      - 'still waiting for readinessindicatorfile'
      - '(?i)PollImmediate error waiting for ReadinessIndicatorFile'
      - 'failed to send CNI request: '
    outranks: [pod-sandbox-failed]
explanation: >-
  Pods get their network from Multus and from OVN-Kubernetes or OpenShift SDN, and one of them is
  not running on this node. That is normal for a minute or two after a boot or an update. If it
  lasts, the node's ovnkube-node, sdn or multus pod is crashing, and its log has the reason.
next_steps:
  - text: Find the plugin's pod on that node, and read its log.
    command: oc get pods -n openshift-ovn-kubernetes -o wide
  - text: Check Multus on the same node.
    command: oc get pods -n openshift-multus -o wide
references:
  - https://github.com/k8snetworkplumbingwg/multus-cni/blob/master/cmd/multus-daemon/main.go
  - https://github.com/k8snetworkplumbingwg/multus-cni/blob/master/pkg/server/api/api.go
examples:
  fires:
    - message: 'Failed to create pod sandbox: Multus: [shop/web]: have you checked that your default network is ready? still waiting for readinessindicatorfile @ /var/run/multus/cni/net.d/10-ovn-kubernetes.conf. pollimmediate error: timed out waiting for the condition'
  quiet:
    - message: 'Readiness Indicator file check done!'
