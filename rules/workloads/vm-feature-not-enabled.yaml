id: vm-feature-not-enabled
title: A virtual machine uses a feature or device that is not enabled
severity: error
grace: 10m
persistent: true
confidence: high
summary: "A virtual machine uses a feature or device that is not enabled"
match:
  signature:
    patterns:
      - 'feature gate is not enabled'
      - 'is not permitted in permittedHostDevices configuration'
      - 'Bridge on pod network configuration is not enabled'
    general: true
    outranks: [webhook-denied]
explanation: >-
  KubeVirt accepts optional features and host devices only after an administrator allows them. On
  OpenShift the HyperConverged resource holds those settings, and direct changes to the KubeVirt
  resource are reverted.
next_steps:
  - text: Read featureGates and permittedHostDevices.
    command: oc get hyperconverged -A -o yaml
  - text: Enable the feature or list the device there, or remove it from the machine.
    changes: true
references:
  - https://github.com/kubevirt/kubevirt/blob/HEAD/pkg/dra/admitter/dra_admitter.go
  - https://github.com/kubevirt/kubevirt/blob/HEAD/pkg/virt-controller/services/renderresources.go
  - https://github.com/kubevirt/kubevirt/blob/HEAD/pkg/network/admitter/binding.go
examples:
  fires:
    - message: 'admission webhook "virtualmachine-validator.kubevirt.io" denied the request: Snapshot feature gate is not enabled'
    - message: 'HostDevice example.com/gpu is not permitted in permittedHostDevices configuration'
    - message: 'Bridge on pod network configuration is not enabled under kubevirt-config'
  quiet:
    - message: 'feature gate is enabled'
