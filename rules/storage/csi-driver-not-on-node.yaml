id: csi-driver-not-on-node
title: A CSI driver is not registered on a node
severity: error
grace: 10m
confidence: medium
summary: "CSI driver {driver} is not registered on the node"
match:
  signature:
    patterns:
      - 'driver name (?P<driver>\S+) not found in the list of registered CSI drivers'
    general: true
explanation: >-
  The driver's node pod has not registered with the kubelet. This is normal for a minute after a node
  starts. If it lasts, that pod is failing, does not tolerate the node's taints, or the driver was
  removed.
next_steps:
  - text: See which nodes have the driver.
    command: oc get csinodes -o yaml
  - text: Find the driver's DaemonSet, and check its pod on that node.
    command: oc get daemonsets -A
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/volume/csi/csi_client.go
examples:
  fires:
    - message: 'kubernetes.io/csi: attacher.MountDevice failed to create newCsiDriverClient: driver name disk.example.com not found in the list of registered CSI drivers'
  quiet:
    - message: 'kubernetes.io/csi: Register new plugin with name: disk.example.com'
