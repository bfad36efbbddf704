id: rosa-cluster-not-ready
title: A managed cluster is not ready, or its install failed
severity: error
grace: 10m
confidence: medium
summary: "A managed cluster is not ready, or its install failed"
match:
  signature:
    patterns:
      - '(?:E|ERR): Cluster ''[^'']+'' is not yet ready'
      - 'Provisioning Error (?:Code|Message): +\S|\bOCM[35]\d{3}\b'
    general: true
explanation: >-
  The ROSA or OpenShift Dedicated cluster is waiting, installing or in error. An STS cluster waits
  until its operator roles and OIDC provider exist. Failed installs mostly come from subnets without
  egress through NAT, firewall or proxy, from a service control policy, or from quota. OCM3999 means
  that the service did not recognise the cause.
next_steps:
  - text: Read the state with rosa describe cluster, and the log with rosa logs install. Give that log to mgtriage.
  - text: Test the subnets' egress with rosa verify network.
references:
  - https://github.com/openshift/rosa/blob/master/cmd/describe/cluster/cmd.go
examples:
  fires:
    - message: 'Provisioning Error Code:    OCM3999'
    - message: 'E: Cluster ''example'' is not yet ready'
  quiet:
    - message: 'I: Cluster ''example'' is now ready'
