id: install-azure-role-missing
title: The Azure service principal may not assign roles
severity: error
grace: 10m
persistent: true
confidence: high
summary: "The Azure service principal may not assign roles"
match:
  signature:
    patterns:
      - 'does not have authorization to perform action ''Microsoft\.Authorization/roleAssignments/write'''
    outranks: [cloud-permission-denied]
explanation: >-
  The install gives roles to the cluster's own identities. The Contributor role does not include that
  right. The service principal also needs User Access Administrator.
next_steps:
  - text: List the principal's roles with az role assignment list --assignee.
  - text: Have an owner grant User Access Administrator on the install's scope, destroy the partial cluster, and install again.
    changes: true
# Seen in https://github.com/openshift/installer/issues/2193
examples:
  fires:
    - message: 'Status=403 Code="AuthorizationFailed" Message="The client ''1234'' with object id ''1234'' does not have authorization to perform action ''Microsoft.Authorization/roleAssignments/write'' over scope ''/subscriptions/1234''"'
  quiet:
    - message: 'azurerm_role_assignment.main: Creation complete'
