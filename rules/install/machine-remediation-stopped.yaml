id: machine-remediation-stopped
title: A MachineHealthCheck has stopped replacing machines
severity: error
grace: 10m
confidence: medium
summary: "A MachineHealthCheck replaces nothing, because too many machines are unhealthy"
match:
  signature:
    patterns:
      - 'Remediation is not allowed, the number of not started or unhealthy machines exceeds maxUnhealthy'
      - 'Short-circuiting remediation'
    general: true
explanation: >-
  More machines are unhealthy than maxUnhealthy allows, so the health check leaves them all alone.
  This protects the cluster when the machines share one fault, such as a network or zone outage.
next_steps:
  - text: Find what the unhealthy machines have in common.
    command: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
references:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machinehealthcheck/machinehealthcheck_controller.go
examples:
  fires:
    - message: 'Remediation is not allowed, the number of not started or unhealthy machines exceeds maxUnhealthy (total: 3, unhealthy: 2, maxUnhealthy: 1)'
  quiet:
    - message: 'Remediations are allowed: total targets: 3'
