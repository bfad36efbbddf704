id: rosa-admin-user-broken
title: The osdCcsAdmin IAM user is missing or unusable
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The osdCcsAdmin IAM user is missing or unusable"
match:
  signature:
    patterns:
      - 'Failed to get access keys for user ''osdCcsAdmin''(?:.*NoSuchEntity)?'
      - 'IAM user ''[^'']+'' (?:does not exist\. Run .rosa init|already exists\.)'
explanation: >-
  A ROSA cluster without STS is installed as the IAM user osdCcsAdmin, which rosa init creates through
  a CloudFormation stack. The user was never created, or was deleted or created by hand, so it and the
  stack disagree.
next_steps:
  - text: Look for the user.
    command: aws iam get-user --user-name osdCcsAdmin
  - text: Run rosa init --delete-stack, then rosa init. Or create the cluster with --sts, which needs no such user.
    risk: Other clusters without STS in this AWS account use the same user.
references:
  - https://github.com/openshift/rosa/blob/master/cmd/create/cluster/cmd.go
# Seen in https://github.com/openshift/openshift-docs/pull/34654
examples:
  fires:
    - message: 'Failed to get access keys for user ''osdCcsAdmin'': NoSuchEntity: The user with name osdCcsAdmin cannot be found.'
  quiet:
    - message: 'I: Admin user ''osdCcsAdmin'' already exists!'
