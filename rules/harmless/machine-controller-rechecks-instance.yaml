id: machine-controller-rechecks-instance
title: The machine controller does not see a new instance yet
severity: note
confidence: medium
summary: "This message is harmless by itself: the machine controller checks a new instance again shortly"
match:
  signature:
    patterns:
      - 'Possible eventual-consistency discrepancy; returning an error to requeue'
    harmless: true
explanation: >-
  AWS does not list a new instance at once, so the controller tries again. It matters only if the
  Machine stays in Provisioning for more than a few minutes.
next_steps:
  - text: If a node is missing, check the phase of its Machine.
    command: oc get machines.machine.openshift.io -n openshift-machine-api
references:
  - https://github.com/openshift/machine-api-provider-aws/blob/main/pkg/actuators/machine/reconciler.go
examples:
  fires:
    - message: 'demo-worker-a-x1: Possible eventual-consistency discrepancy; returning an error to requeue'
  quiet:
    - message: 'demo-worker-a-x1: error creating machine: error launching instance'
