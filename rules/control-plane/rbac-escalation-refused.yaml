id: rbac-escalation-refused
title: A user cannot grant permissions that they do not hold
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A user cannot grant permissions that they do not hold"
match:
  signature:
    patterns:
      - 'is attempting to grant RBAC permissions not currently held'
explanation: >-
  Kubernetes lets a user or service account create or bind a role only if it already has every
  permission in it. The message lists the missing ones. An operator meets this when the roles that it
  creates have grown beyond its own.
next_steps:
  - text: Read the list of rules after the message, and check which are really needed.
  - text: Remove those rules from the role, or have a cluster administrator create the role or grant exactly those permissions.
    changes: true
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/registry/rbac/validation/rule.go
examples:
  fires:
    - message: 'roles.rbac.authorization.k8s.io "app" is forbidden: user "dev" (groups=["system:authenticated"]) is attempting to grant RBAC permissions not currently held'
  quiet:
    - message: 'role "app" created'
