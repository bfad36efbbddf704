id: rosa-role-not-linked
title: The OCM role or user role is not linked as ROSA needs
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The OCM role or user role is not linked as ROSA needs"
match:
  signature:
    patterns:
      - 'sts_user_role is not linked to your account'
      - 'is not authorized to perform STS cluster operations'
      - 'Only one ocm-role can be created per AWS account'
    outranks: [rosa-request-refused]
explanation: >-
  OpenShift Cluster Manager acts in an AWS account through one ocm-role for the organization, and a
  user-role for each person. Your user-role is missing or unlinked, or the organization already has an
  ocm-role in this account. A role that was deleted in IAM stays linked until it is unlinked.
next_steps:
  - text: See which user roles are linked.
    command: rosa list user-role
  - text: See which OCM roles are linked.
    command: rosa list ocm-role
  - text: Create and link your own role with rosa create user-role. Keep an ocm-role that works.
    changes: true
references:
  - https://github.com/openshift/rosa/blob/master/cmd/create/ocmrole/cmd.go
examples:
  fires:
    - message: 'E: Failed to delete cluster example: sts_user_role is not linked to your account.'
  quiet:
    - message: 'I: Successfully linked role ARN ''example'' with account ''1234'''
