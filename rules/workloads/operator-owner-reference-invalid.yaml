id: operator-owner-reference-invalid
title: An operator sets an owner that Kubernetes does not allow
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "An operator sets an owner that Kubernetes does not allow"
match:
  signature:
    patterns:
      - 'cross-namespace owner references are disallowed'
      - 'cluster-scoped resource must not have a namespace-scoped owner'
explanation: >-
  An owner must be cluster-scoped or in the same namespace as the object it owns. The custom resource
  points at another namespace, or the operator sets the owner before it sets the object's namespace.
next_steps:
  - text: Compare the custom resource's namespace with the one of the object that it creates.
  - text: Keep both in one namespace. Otherwise the operator must track the object with labels and a finalizer, and not an ownerReference.
    changes: true
references:
  - https://github.com/kubernetes-sigs/controller-runtime/blob/HEAD/pkg/controller/controllerutil/controllerutil.go
examples:
  fires:
    - message: 'Reconciler error: cross-namespace owner references are disallowed, owner''s namespace a, obj''s namespace b'
    - message: 'Reconciler error: cluster-scoped resource must not have a namespace-scoped owner, owner''s namespace a'
  quiet:
    - message: 'owner reference set'
