id: rosa-aws-account-check-failed
title: The AWS account fails a check of the rosa CLI
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The AWS account fails a check of the rosa CLI"
match:
  signature:
    patterns:
      - '[Ii]nsufficient AWS quotas|Service quota is insufficient for the following|quota code \S+ .{0,120}not valid, expected quota of at least'
      - 'Unable to validate SCP policies'
      - '[Uu]sing a root account is not supported, please use an IAM user'
      - '[Rr]egion is not set\. Use --region|Region ''[^'']+'' (?:is not supported for this AWS account|not currently available for Hosted)'
explanation: >-
  rosa checks the AWS account before it creates a cluster. It needs an IAM user or role and not the
  root user, an enabled and supported region, enough service quota there, and no service control
  policy that denies its actions. New accounts usually have too low a vCPU quota.
next_steps:
  - text: Check the quotas of the region that you install in.
    command: rosa verify quota
  - text: List the regions that this account can use.
    command: rosa list regions
  - text: Request the quota in AWS Service Quotas, or correct the profile, region or policy that the message names.
    changes: true
references:
  - https://github.com/openshift/rosa/blob/master/pkg/aws/quota.go
  - https://github.com/openshift/rosa/blob/master/pkg/aws/client.go
examples:
  fires:
    - message: 'E: Insufficient AWS quotas'
  quiet:
    - message: 'I: AWS quota ok'
