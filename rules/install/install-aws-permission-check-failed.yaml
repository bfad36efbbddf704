id: install-aws-permission-check-failed
title: The AWS credentials fail the installer's permission check
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "The AWS credentials lack a permission that the installer tests for"
match:
  signature:
    patterns:
      - 'Action not allowed with tested creds'
      - 'Tested creds not able to perform all requested actions'
      - 'Cloud creds unable to be used for either minting or passthrough'
explanation: >-
  The installer and the cloud-credential operator test the credentials with the IAM policy simulator,
  and an action was denied. Usually the IAM policy lacks that action. The simulator can also deny
  wrongly when the account has a service control policy with conditions.
next_steps:
  - text: Collect the actions from the "Action not allowed" lines, and compare them with the IAM policy and any service control policy.
  - text: Grant the missing actions. If they are in fact allowed, set credentialsMode in install-config.yaml, which skips the test.
    changes: true
references:
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/aws/permissions.go
  - https://github.com/openshift/cloud-credential-operator/blob/master/pkg/aws/utils.go
# Seen in https://github.com/openshift/installer/issues/4048
examples:
  fires:
    - message: 'WARNING Action not allowed with tested creds          action="ec2:CreateVpc"'
  quiet:
    - message: 'Credentials loaded from the "default" profile'
