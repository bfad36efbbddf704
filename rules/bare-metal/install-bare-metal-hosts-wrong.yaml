id: install-bare-metal-hosts-wrong
title: The bare metal section of install-config.yaml does not add up
severity: error
grace: 10m
persistent: true
confidence: high
summary: "The bare metal section of install-config.yaml does not add up"
match:
  signature:
    patterns:
      - 'not enough hosts found \(\d+\) to support all the configured|bare metal hosts are missing'
      - 'is not in the provisioning network|overlaps with the allocated DHCP range|cannot overlap with machine network|provisioning DHCP range should be in format'
      - 'the sha256 parameter in the \S+ URI is (?:missing|invalid)'
    outranks: [install-config-invalid]
explanation: >-
  platform.baremetal needs a host for each control plane and compute replica; compute defaults to
  three. The provisioning network must be apart from the machine network, with its two service
  addresses inside it but outside the DHCP range. An image URL must end in ?sha256= and its checksum.
next_steps:
  - text: Compare the hosts and their roles with the replicas, and the ranges with each other.
  - text: Correct install-config.yaml. If you boot the machines yourself, use platform none or the agent-based installer.
    changes: true
references:
  - https://github.com/openshift/installer/blob/main/pkg/types/baremetal/validation/platform.go
examples:
  fires:
    - message: 'invalid "install-config.yaml" file: platform.baremetal.Hosts: Required value: not enough hosts found (3) to support all the configured ControlPlane replicas (5)'
  quiet:
    - message: 'INFO Consuming Install Config from target directory'
