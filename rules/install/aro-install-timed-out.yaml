id: aro-install-timed-out
title: An ARO install stopped at one of its steps
severity: error
grace: 10m
confidence: medium
summary: "An ARO install stopped at one of its steps"
match:
  signature:
    patterns:
      - 'Kube API has not initialised successfully and is unavailable|Minimum number of worker nodes have not been successfully created'
      - '(?:Console|Ingress|ARO) Cluster Operator (?:has failed to initialize successfully|has not started successfully|is not running desired version)'
      - 'Cluster Version is not reporting status as ready|Failed to attach the ARO NSG to the cluster subnets'
    general: true
explanation: >-
  The ARO service created the machines, then waited in vain for this part of the cluster. Look first
  at what the customer controls: DNS servers of the virtual network, a route table or firewall that
  blocks traffic, an Azure policy, and VM quota for the workers.
next_steps:
  - text: Read the activity log and the failed deployments of the cluster's managed resource group.
  - text: If the API answers, see which operators are not available.
    command: oc get clusteroperators
references:
  - https://github.com/Azure/ARO-RP/blob/master/pkg/util/steps/condition.go
examples:
  fires:
    - message: '(DeploymentFailed) Minimum number of worker nodes have not been successfully created.'
  quiet:
    - message: 'Console Cluster Operator is ready'
