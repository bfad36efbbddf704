id: aws-account-not-prepared
title: The AWS account is not ready for a cluster
severity: error
grace: 10m
persistent: true
confidence: high
summary: "The AWS account is not ready for a cluster"
match:
  signature:
    patterns:
      - 'PendingVerification: Your request for accessing resources in this region is being validated'
      - 'This account is currently blocked and not recognized as a valid account'
      - 'iam:CreateServiceLinkedRole on resource: \S*elasticloadbalancing'
    outranks: [cloud-permission-denied]
explanation: >-
  This is a matter of the account and not of the install's settings. AWS validates the first use of a
  region, which can take hours, and may block an account. An account that never had a load balancer
  lacks the role AWSServiceRoleForElasticLoadBalancing, which the installer may not create.
next_steps:
  - text: Look for mail from AWS to the account's owner, and for the role.
    command: aws iam get-role --role-name AWSServiceRoleForElasticLoadBalancing
  - text: If the role is missing, create it once and install again.
    command: aws iam create-service-linked-role --aws-service-name elasticloadbalancing.amazonaws.com
    changes: true
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
examples:
  fires:
    - message: 'AccessDenied: User: example is not authorized to perform: iam:CreateServiceLinkedRole on resource: arn:aws:iam::123456789012:role/aws-service-role/elasticloadbalancing.amazonaws.com/AWSServiceRoleForElasticLoadBalancing'
  quiet:
    - message: 'Your Request For Accessing AWS Resources Has Been Validated'
