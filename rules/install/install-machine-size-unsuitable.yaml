id: install-machine-size-unsuitable
title: A machine size does not suit the cluster
severity: error
grace: 0m
persistent: true
confidence: high
summary: "The installer refuses a machine type as too small or not available"
match:
  signature:
    patterns:
      - 'instance type does not meet minimum resource requirements'
      - 'Flavor did not meet the following minimum requirements'
      - 'instance type not available in zones'
      - 'Invalid value: "[^"]+": instance type \S+ not found'
    outranks: [install-config-invalid]
explanation: >-
  The instance type or flavor of a machine pool is too small, or the region or zone does not offer it.
  Control-plane machines need at least 4 vCPUs and 16 GB of memory. Workers need 2 vCPUs and 8 GB.
next_steps:
  - text: The field path in the message names the pool. Check which types the provider offers in its zones.
  - text: Choose another type for that pool, or list only zones that offer it.
    changes: true
references:
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/aws/validation.go
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/gcp/validation.go
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/openstack/validation/machinepool.go
examples:
  fires:
    - message: 'FATAL failed to fetch Master Machines: failed to load asset "Install Config": failed to create install config: controlPlane.platform.aws.type: Invalid value: "t3.large": instance type does not meet minimum resource requirements of 4 vCPUs'
  quiet:
    - message: 'Using instance type m6i.xlarge'
