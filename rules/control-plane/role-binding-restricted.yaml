id: role-binding-restricted
title: A RoleBindingRestriction forbids this binding
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A RoleBindingRestriction forbids this binding"
match:
  signature:
    patterns:
      - 'rolebindings to \S+ "\S+" are not allowed in project'
explanation: >-
  The project has RoleBindingRestriction objects, and none of them allows this user, group or service
  account.
next_steps:
  - text: Read the restrictions.
    command: oc get rolebindingrestrictions -A -o yaml
  - text: Bind an allowed subject, or ask the administrator to extend a restriction.
    changes: true
references:
  - https://github.com/openshift/kubernetes/blob/master/openshift-kube-apiserver/admission/authorization/restrictusers/restrictusers.go
examples:
  fires:
    - message: 'rolebindings "edit" is forbidden: rolebindings to User "dev" are not allowed in project "shop"'
  quiet:
    - message: 'rolebinding created'
