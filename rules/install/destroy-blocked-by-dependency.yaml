id: destroy-blocked-by-dependency
title: A cloud resource cannot be deleted while another uses it
severity: error
grace: 10m
confidence: medium
summary: "A cloud resource cannot be deleted while another uses it"
match:
  signature:
    patterns:
      - 'DependencyViolation: (?:The (?:vpc|subnet) ''\S+'' has dependencies|Network vpc-\w+ has some mapped public address)'
    general: true
explanation: >-
  openshift-install destroy deletes in parallel and retries, so this is normal for some minutes. If it
  never ends, something without the cluster's tag is still in the VPC. Typical ones are a load
  balancer, an endpoint, an EFS mount target, a peering or a bastion host.
next_steps:
  - text: List what still has an interface in that VPC.
    command: aws ec2 describe-network-interfaces
  - text: Remove those resources, and run the destroy again.
    risk: They were not made by the installer, so check who uses them first.
# Seen in https://github.com/openshift/installer/issues/963
# Seen in https://github.com/openshift/installer/issues/836
examples:
  fires:
    - message: 'error deleting VPC vpc-0123: DependencyViolation: The vpc ''vpc-0123'' has dependencies and cannot be deleted.'
  quiet:
    - message: 'INFO Deleted id=vpc-0123'
