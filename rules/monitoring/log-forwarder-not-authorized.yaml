id: log-forwarder-not-authorized
title: The log forwarder's service account may not collect these logs
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The log forwarder's service account may not collect these logs"
match:
  signature:
    patterns:
      - 'not authorized to collect'
explanation: >-
  The operator deploys the collector only if its service account has a cluster role for each input type:
  collect-application-logs, collect-infrastructure-logs or collect-audit-logs.
next_steps:
  - text: Read the forwarder's service account and inputs.
    command: oc get clusterlogforwarders -A -o yaml
  - text: Bind the cluster role for each type that it should collect.
    changes: true
references:
  - https://github.com/openshift/cluster-logging-operator/blob/HEAD/internal/validations/errors/errors.go
examples:
  fires:
    - message: 'insufficient permissions on service account, not authorized to collect ["audit"] logs'
  quiet:
    - message: 'permitted to collect log types'
