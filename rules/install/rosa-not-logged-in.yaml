id: rosa-not-logged-in
title: The rosa CLI has no valid Red Hat login
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The rosa CLI has no valid Red Hat login"
match:
  signature:
    patterns:
      - 'Not logged in, run the ''(?:rosa )?login'' command'
      - '[Yy]our authorization token needs to be updated'
      - 'failed to log in to OCM, see ''rosa login --help'''
explanation: >-
  rosa needs a login to OpenShift Cluster Manager as well as AWS credentials. There is none for this
  user, or its token has expired or was revoked. A login by oc or by the AWS CLI does not count.
next_steps:
  - text: See which accounts rosa uses.
    command: rosa whoami
  - text: Log in again with rosa login. Use --use-auth-code, or a service account for automation.
    changes: true
references:
  - https://github.com/openshift/rosa/blob/master/pkg/ocm/client.go
examples:
  fires:
    - message: 'E: Failed to create OCM connection: Not logged in, run the ''rosa login'' command'
  quiet:
    - message: 'I: Logged in as ''example'' on ''https://api.example.com'''
