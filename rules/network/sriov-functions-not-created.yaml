id: sriov-functions-not-created
title: The node cannot create SR-IOV virtual functions
severity: error
grace: 10m
confidence: medium
summary: "The node cannot create SR-IOV virtual functions"
match:
  signature:
    patterns:
      - 'fail to set NumVfs file'
    general: true
explanation: >-
  The kernel refused to create the virtual functions. SR-IOV or the IOMMU is off in the firmware, or the
  card has too little PCI address space, which shows as "cannot allocate memory".
next_steps:
  - text: Read the node's kernel log and its lastSyncError.
    command: oc get sriovnetworknodestates -A -o yaml
  - text: Turn on SR-IOV and VT-d or AMD-Vi in the firmware, or ask for fewer functions.
    changes: true
references:
  - https://github.com/k8snetworkplumbingwg/sriov-network-operator/blob/HEAD/pkg/host/internal/sriov/sriov.go
examples:
  fires:
    - message: 'SetSriovNumVfs(): fail to set NumVfs file: write sriov_numvfs: cannot allocate memory'
  quiet:
    - message: 'NumVfs set'
