id: install-subnets-unsuitable
title: The AWS subnets do not suit the cluster
severity: error
grace: 0m
persistent: true
confidence: high
summary: "The subnets in install-config.yaml do not suit the cluster"
match:
  signature:
    patterns:
      - 'No public subnet provided for zones?'
      - '[Nn]o private subnets found'
      - 'private subnet \S+ is also in zone'
    outranks: [install-config-invalid]
explanation: >-
  In an existing VPC, the installer needs one private subnet in each zone. A public cluster also needs
  one public subnet in each of those zones. A subnet counts as public when its route table leads to an
  internet gateway.
next_steps:
  - text: Check the zone and the route table of each subnet in install-config.yaml.
  - text: List one private and one public subnet for each zone. For a private cluster, set publish to Internal and list only private subnets.
    changes: true
references:
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/aws/validation.go
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
examples:
  fires:
    - message: 'FATAL failed to fetch Master Machines: failed to load asset "Install Config": failed to create install config: platform.aws.subnets: Invalid value: []string{"subnet-0a1"}: No public subnet provided for zones [us-east-1a]'
  quiet:
    - message: 'Creating private subnet subnet-0a1'
