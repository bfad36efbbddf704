id: volume-topology-unknown
title: The CSI provisioner cannot tell where to create a volume
severity: error
grace: 10m
confidence: medium
summary: "The CSI provisioner cannot tell where to create a volume"
match:
  signature:
    patterns:
      - 'error generating accessibility requirements'
      - 'no topology key found for node'
    outranks: [volume-provisioning-failed]
explanation: >-
  The provisioner reads each node's zone from its CSINode object. The driver's node pod has not
  registered on the chosen node, the node lacks its topology labels, or it is outside the class's
  allowedTopologies.
next_steps:
  - text: Check that the driver is listed for every node, and that its node pods run.
    command: oc get csinodes -o yaml
  - text: Repair the driver's node pod, adding a toleration if a taint keeps it away, or correct allowedTopologies.
    changes: true
references:
  - https://github.com/kubernetes-csi/external-provisioner/blob/HEAD/pkg/controller/controller.go
  - https://github.com/kubernetes-csi/external-provisioner/blob/HEAD/pkg/controller/topology.go
examples:
  fires:
    - message: 'failed to provision volume with StorageClass "fast": error generating accessibility requirements: no available topology found'
    - message: 'no topology key found for node worker-0'
  quiet:
    - message: 'topology key found'
