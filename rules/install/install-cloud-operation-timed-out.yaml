id: install-cloud-operation-timed-out
title: The cloud did not finish creating a resource in time
severity: error
grace: 10m
confidence: medium
summary: "The cloud did not finish creating a resource in time"
match:
  signature:
    patterns:
      - 'Error launching source instance: timeout while waiting for state|Error waiting for (?:AMI \(\S+\) to be ready|NAT Gateway \(\S+\) to become available)'
      - 'timeout while waiting for state to become ''INSYNC'''
      - 'Error applying IAM policy to project .{1,100}Too many conflicts|Error waiting for instance to create: Internal error|Code="AnotherOperationInProgress"'
    general: true
explanation: >-
  The installer gave up waiting for the cloud's API. This is usually passing: rate limits in a busy
  account, several installs at once, low capacity in a zone, or an outage. If EC2 instances time out
  every time, look for the real error of RunInstances in CloudTrail.
next_steps:
  - text: Check the provider's status page and the account's audit log.
  - text: Run openshift-install destroy cluster, and install again from a new folder, in another zone if it repeats.
    changes: true
references:
  - https://github.com/openshift/installer/blob/516c1c594940077074d247137d1bd758ca963166/pkg/terraform/diagnose.go
# Seen in https://github.com/openshift/installer/issues/2869
examples:
  fires:
    - message: 'ERROR Error: Error launching source instance: timeout while waiting for state to become ''success'' (timeout: 30s)'
  quiet:
    - message: 'aws_instance.master[0]: Still creating... [10s elapsed]'
