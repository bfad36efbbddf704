id: hosted-nodes-not-joining
title: The machines of a NodePool have not become nodes
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that the machines of a NodePool have not become nodes"
match:
  signature:
    patterns:
      - '\d+ of \d+ machines are not (?:ready|healthy)'
      - 'Machine \S+: (?:WaitingForNodeRef|NodeProvisioning|InstanceProvisionStarted)'
    general: true
explanation: >-
  The NodePool's machines are still being created, or they run but have not joined. This is normal for
  about ten minutes. If it lasts, the instance could not be launched, no free approved Agent matches,
  or the machine cannot reach the hosted cluster's Ignition server and API because of DNS, routes or
  security groups.
next_steps:
  - text: Read the conditions, above all ReachedIgnitionEndpoint and AllMachinesReady.
    command: oc describe nodepools -A
  - text: Find the machine, then read its console log.
    command: oc get machines.cluster.x-k8s.io -A
references:
  - https://github.com/openshift/hypershift/blob/main/hypershift-operator/controllers/nodepool/nodepool_controller.go
# Seen in https://github.com/openshift/hypershift/pull/1907
examples:
  fires:
    - message: '2 of 2 machines are not healthy'
  quiet:
    - message: 'All is well'
