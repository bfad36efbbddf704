id: aro-subscription-not-ready
title: The Azure subscription cannot provide what the cluster needs
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The Azure subscription cannot provide what the cluster needs"
match:
  signature:
    patterns:
      - 'The resource provider ''[^'']+'' is not registered'
      - 'The selected SKU ''[^'']+'' (?:is unavailable in region|is restricted in region|does not support encryption at host)'
      - 'The provided (?:master |worker )?VM (?:size ''[^'']+'' is invalid|SKU \S+ is not supported)'
explanation: >-
  ARO checks the subscription first. Microsoft.RedHatOpenShift, Compute, Storage and Authorization
  must be registered providers. The VM sizes must be supported by ARO and offered to this subscription
  in the region. The default vCPU quota of a new subscription is too small for a cluster.
next_steps:
  - text: Compare use and quota with az vm list-usage, and the sizes with az vm list-skus, for the region.
  - text: Register the provider with az provider register, request more quota for the VM family, or choose another size or region.
    changes: true
references:
  - https://github.com/Azure/ARO-RP/blob/master/pkg/frontend/providers_validation.go
  - https://github.com/Azure/ARO-RP/blob/master/pkg/frontend/sku_validation.go
examples:
  fires:
    - message: '(ResourceProviderNotRegistered) The resource provider ''Microsoft.Compute'' is not registered.'
  quiet:
    - message: 'The resource provider ''Microsoft.Compute'' is registered.'
