id: namespace-refuses-content
title: A namespace that is being deleted refuses new objects
severity: error
grace: 10m
confidence: high
summary: "{subject} is being deleted, and nothing can be created in it"
match:
  signature:
    patterns:
      - 'unable to create new content in namespace (?P<terminating>\S+) because it is being terminated'
    blame: {kind: Namespace, name: "{terminating}"}
explanation: >-
  A namespace accepts nothing new until its deletion has finished. Deletion waits for every
  finalizer inside it and for every aggregated API to answer.
next_steps:
  - text: Read the conditions, which say what is left.
    command: oc get namespace {name} -o yaml
  - text: Look for an API that is not available.
    command: oc get apiservices
  - text: Repair the controller or API that the deletion is waiting for.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apiserver/pkg/admission/plugin/namespace/lifecycle/admission.go
examples:
  fires:
    - cause: Namespace/shop
      message: 'configmaps "web" is forbidden: unable to create new content in namespace shop because it is being terminated'
  quiet:
    - message: 'namespaces "shop" not found'
