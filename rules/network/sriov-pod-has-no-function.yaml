id: sriov-pod-has-no-function
title: A pod on an SR-IOV network has no usable virtual function
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A pod on an SR-IOV network has no usable virtual function"
match:
  signature:
    patterns:
      - 'VF pci addr is required'
      - 'pci address \S+ is already allocated'
      - 'failed to get VF information'
    outranks: [pod-sandbox-failed]
explanation: >-
  The device plugin gives a pod a function only if the pod requests the SR-IOV resource. The request or
  the attachment's resourceName annotation is missing, often because the resource injector is off. Or
  the function was removed, or an old pod still holds it.
next_steps:
  - text: Check the pod's resource requests, and the k8s.v1.cni.cncf.io/resourceName annotation of its NetworkAttachmentDefinition.
  - text: Add the annotation and the request, then create the pod again.
    changes: true
references:
  - https://github.com/k8snetworkplumbingwg/sriov-cni/blob/HEAD/pkg/config/config.go
examples:
  fires:
    - message: 'error adding container to network "sriov": SRIOV-CNI failed to load netconf: LoadConf(): VF pci addr is required'
    - message: 'SRIOV-CNI failed to load netconf: pci address 0000:3b:02.1 is already allocated'
    - message: 'LoadConf(): failed to get VF information: "no device"'
  quiet:
    - message: 'VF allocated'
