id: owner-reference-forbidden
title: A controller may not block its owner's deletion
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} lacks the permission to set an owner reference"
match:
  signature:
    patterns:
      - 'cannot set blockOwnerDeletion if an ownerReference refers to a resource you can''t set finalizers on'
      - 'cannot set an ownerRef on a resource you can''t delete'
explanation: >-
  OpenShift turns on the OwnerReferencesPermissionEnforcement admission plugin, which plain
  Kubernetes often does not. To set blockOwnerDeletion, the caller's role needs update on the
  finalizers subresource of the owner. To change an owner at all, it needs delete on the object.
next_steps:
  - text: Find the owner's kind, and check the controller's role for update on RESOURCE/finalizers. A newer release of the controller may ship that.
references:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/gc/gc_admission.go
examples:
  fires:
    - message: 'secrets "web" is forbidden: cannot set blockOwnerDeletion if an ownerReference refers to a resource you can''t set finalizers on: , <nil>'
  quiet:
    - message: 'secrets "web" not found'
