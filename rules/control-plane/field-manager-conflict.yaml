id: field-manager-conflict
title: Another manager owns a field
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot apply an object because another manager owns one of its fields"
match:
  signature:
    patterns:
      - 'Apply failed with \d+ conflicts?: conflicts? with'
    general: true
explanation: >-
  Server-side apply refuses to change a field that another tool or controller last set. The message
  names that manager and the field. Common cases are replicas set by an autoscaler, a manual oc
  edit, and a change from client-side to server-side apply.
next_steps:
  - text: If the named manager should own the field, take the field out of your manifest.
  - text: If you should own it, apply again with --force-conflicts.
    risk: This overwrites the other manager's value, and a controller may set it back.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apimachinery/pkg/util/managedfields/internal/conflict.go
examples:
  fires:
    - message: 'Apply failed with 1 conflict: conflict with "kube-controller-manager" using apps/v1: .spec.replicas'
  quiet:
    - message: 'deployment.apps/web serverside-applied'
