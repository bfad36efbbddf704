id: install-networks-inconsistent
title: The networks in install-config.yaml do not fit together
severity: error
grace: 0m
persistent: true
confidence: high
summary: "The networks or virtual IPs in install-config.yaml do not fit together"
match:
  signature:
    patterns:
      - 'expected to be in one of the machine networks'
      - 'is outside of the specified machine networks'
      - '(?:machine|service|cluster) network must not overlap with'
      - 'invalid network address\. got \S+, expecting'
      - 'CIDRS Overlapping: '
      - 'Host does not belong to (?:any )?machine network CIDR'
    outranks: [install-config-invalid]
explanation: >-
  The nodes, their subnets and the API and ingress virtual IPs must lie inside
  networking.machineNetwork. The machine, cluster and service networks must not overlap, and each must
  be written with its network address. Most often machineNetwork was left at its default, 10.0.0.0/16.
next_steps:
  - text: Compare networking.machineNetwork with the real subnet of the nodes and with the virtual IPs.
  - text: Set machineNetwork to that subnet. Choose cluster and service networks that nothing else uses.
    changes: true
references:
  - https://github.com/openshift/installer/blob/main/pkg/types/validation/installconfig.go
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/aws/validation.go
  - https://github.com/openshift/assisted-service/blob/master/internal/host/validator.go
examples:
  fires:
    - message: 'FATAL failed to fetch Master Machines: failed to load asset "Install Config": failed to create install config: invalid "install-config.yaml" file: platform.vsphere.apiVIPs: Invalid value: "192.0.2.5": IP expected to be in one of the machine networks: 10.0.0.0/16'
    - message: 'Host does not belong to machine network CIDRs. Verify that the host belongs to every CIDR listed under machine networks'
  quiet:
    - message: 'Host belongs to all machine network CIDRs'
