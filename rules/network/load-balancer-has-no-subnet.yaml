id: load-balancer-has-no-subnet
title: AWS finds no subnet for a load balancer
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} gets no load balancer: no subnet of the VPC is suitable"
match:
  signature:
    patterns:
      - 'could not find any suitable subnets for creating the ELB'
    general: true
    outranks: [load-balancer-not-provisioned]
explanation: >-
  The cloud provider picks subnets by their tags. They need kubernetes.io/cluster/INFRA_ID, and
  kubernetes.io/role/elb or kubernetes.io/role/internal-elb. An external load balancer also needs a
  public subnet, with a route to an internet gateway.
next_steps:
  - text: Check the tags and route tables of the VPC's subnets.
  - text: Tag the subnets. If the VPC has only private ones, make the load balancer internal.
    changes: true
references:
  - https://github.com/kubernetes/cloud-provider-aws/blob/master/pkg/providers/v1/aws.go
examples:
  fires:
    - message: 'Error syncing load balancer: failed to ensure load balancer: could not find any suitable subnets for creating the ELB'
  quiet:
    - message: 'Ensured load balancer'
