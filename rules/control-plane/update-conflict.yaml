id: update-conflict
title: An object was changed by someone else first
severity: warning
grace: 10m
confidence: low
summary: "{subject} fails to update an object, because another client changed it first"
match:
  signature:
    patterns:
      - 'the object has been modified; please apply your changes to the latest version'
    general: true
explanation: >-
  The update carried an old resourceVersion, because another client changed the object in between.
  This conflict is normal, and controllers retry by themselves. It matters only if it never stops,
  as when two controllers fight over an object, or if a saved manifest still contains
  metadata.resourceVersion.
next_steps:
  - text: If it keeps happening, read managedFields to see who writes the object, with "oc get -o yaml --show-managed-fields".
  - text: If you apply a file, take resourceVersion, uid and status out of it and try again.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apiserver/pkg/registry/generic/registry/store.go
examples:
  fires:
    - message: 'Operation cannot be fulfilled on deployments.apps "web": the object has been modified; please apply your changes to the latest version and try again'
  quiet:
    - message: 'deployment.apps/web has been modified'
