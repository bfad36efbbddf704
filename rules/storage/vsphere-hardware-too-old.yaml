id: vsphere-hardware-too-old
title: A node's virtual hardware is too old for the vSphere driver
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A node's VM has a hardware version that the vSphere CSI driver does not support"
match:
  signature:
    patterns:
      - 'has hardware version \S+, which is below the minimum required version'
explanation: >-
  The vSphere CSI driver needs virtual hardware version 15 or later on every node. The storage
  operator blocks cluster updates until then.
next_steps:
  - text: Read the operator's conditions.
    command: oc describe clusteroperator storage
  - text: Drain and shut down one node at a time, and upgrade its VM compatibility. Upgrade the template too.
    risk: Each node is down during its upgrade.
references:
  - https://github.com/openshift/vmware-vsphere-csi-driver-operator/blob/main/pkg/operator/vspherecontroller/checks/check_nodes.go
examples:
  fires:
    - message: 'node worker-0 has hardware version vmx-13, which is below the minimum required version 15'
  quiet:
    - message: 'node worker-0 has hardware version vmx-19'
