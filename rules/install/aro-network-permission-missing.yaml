id: aro-network-permission-missing
title: An ARO identity has no role on the network
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "An ARO identity has no role on the network"
match:
  signature:
    patterns:
      - '(?:service principal|managed identity) (?:\(Application ID: [^)]*\) )?does not have (?:required|Reader) permissions? on '
explanation: >-
  Both the cluster's identity and the Azure Red Hat OpenShift resource provider need a role on the
  virtual network, and on each route table, NAT gateway or security group that is attached. az aro
  create assigns these roles, but a template or Terraform must do it itself. A new assignment takes
  some minutes to apply.
next_steps:
  - text: Check the roles on the resource that the message names, with az role assignment list --scope.
  - text: Give the named identity Network Contributor on that resource, or Reader on a disk encryption set, and try again.
    changes: true
references:
  - https://github.com/Azure/ARO-RP/blob/master/pkg/validate/dynamic/dynamic.go
examples:
  fires:
    - message: 'The resource provider service principal (Application ID: 1234) does not have required permissions on vnet ''example''.'
  quiet:
    - message: 'The service principal was created.'
