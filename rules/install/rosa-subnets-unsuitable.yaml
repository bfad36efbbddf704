id: rosa-subnets-unsuitable
title: ROSA cannot use the given subnets
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "ROSA cannot use the given subnets"
match:
  signature:
    patterns:
      - 'All hosted clusters need a pre-configured VPC'
      - 'No subnets found in current region that are valid for the chosen CIDR ranges'
      - '[Tt]he number of subnets for a .{1,60} should be '
      - 'Cluster is set as private, cannot use public |Provided subnets are in different VPCs'
      - 'You must configure at least one private AWS subnet|Failed to retrieve AWS subnets defined for the cluster'
explanation: >-
  The subnets must be in one VPC of the chosen region, and inside the machine CIDR. A public cluster
  needs private and public subnets, and a private cluster takes only private ones. A hosted cluster
  never creates its own VPC.
next_steps:
  - text: Compare the subnets' VPC, zones and ranges with --region and --machine-cidr.
    command: aws ec2 describe-subnets
  - text: Pass the right set with --subnet-ids, and the VPC's range with --machine-cidr.
    changes: true
references:
  - https://github.com/openshift/rosa/blob/master/pkg/ocm/helpers.go
examples:
  fires:
    - message: 'E: The number of subnets for a public hosted cluster should be at least two'
  quiet:
    - message: 'I: Using subnet-0123 for the cluster'
