id: installer-lists-normal-conditions
title: The installer lists operator conditions that are normal
severity: note
confidence: medium
summary: "This message is harmless by itself: this operator condition is in its normal state"
match:
  signature:
    patterns:
      - 'Cluster operator \S+ (?:Disabled|EvaluationConditionsDetected|\w+Degraded) is False with'
      - 'Cluster operator \S+ \w+Available is True with'
      - 'Cluster operator insights ClusterTransferAvailable is False with NoClusterTransfer'
    harmless: true
explanation: >-
  After a failure, the installer prints every extra condition of every operator, including the healthy
  ones. This line is one of those. The lines that matter say "Degraded is True" or "Available is
  False" for the operator as a whole.
next_steps:
  - text: See which operators are unavailable or degraded.
    command: oc get clusteroperators
references:
  - https://github.com/openshift/installer/blob/main/cmd/openshift-install/gather.go
examples:
  fires:
    - message: 'INFO Cluster operator insights Disabled is False with AsExpected: '
    - message: 'INFO Cluster operator network ManagementStateDegraded is False with : '
  quiet:
    - message: 'ERROR Cluster operator ingress Degraded is True with IngressDegraded: no routers'
