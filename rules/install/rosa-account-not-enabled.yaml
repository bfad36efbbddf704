id: rosa-account-not-enabled
title: The account is not enabled for ROSA
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The account is not enabled for ROSA"
match:
  signature:
    patterns:
      - 'you need to enable the service in the AWS Console'
      - '''create_\w+_clusters'' capability is not set for this account'
      - 'You must accept the Terms and Conditions in order to continue'
      - 'A billing account is required for Hosted Control Plane clusters|[Pp]rovided billing account number \S+ is not valid'
explanation: >-
  A one-time step for the account is missing. ROSA must be enabled in the AWS console, the AWS account
  must be linked to the Red Hat account for billing, and Red Hat's terms must be accepted. A missing
  capability means that the Red Hat organization has not been given access to ROSA.
next_steps:
  - text: Check that these are the AWS account and the Red Hat organization that you meant.
    command: rosa whoami
  - text: Enable ROSA on its page in the AWS console, continue from there to Red Hat to link the accounts, and accept the terms. Ask Red Hat support about a missing capability.
    changes: true
references:
  - https://github.com/openshift/rosa/blob/master/pkg/ocm/helpers.go
# Seen in https://github.com/openshift/rosa/issues/332
# Seen in https://github.com/openshift/rosa/issues/242
examples:
  fires:
    - message: 'In order to run Red Hat OpenShift Service on AWS you need to enable the service in the AWS Console.'
    - message: '''create_moa_clusters'' capability is not set for this account'
  quiet:
    - message: 'I: Using ''123456789012'' as billing account'
