id: namespace-deletion-blocked
title: A namespace cannot finish deleting
severity: error
grace: 10m
confidence: medium
summary: "A namespace cannot finish deleting"
match:
  signature:
    patterns:
      - 'Some content in the namespace has finalizers remaining'
      - 'Some resources are remaining: '
      - 'Discovery failed for some groups, \d+ failing'
    general: true
explanation: >-
  The namespace stays Terminating until everything in it is gone. A resource has a finalizer whose
  operator was removed or is failing, or an aggregated API is down so that its objects cannot be listed.
next_steps:
  - text: Read the resources that the message names, and look for an APIService that is not available.
    command: oc get apiservices
  - text: Repair the operator or the APIService, and the deletion goes on.
    changes: true
  - text: If the operator is gone for good, remove the finalizer from the remaining resources.
    risk: What the finalizer would clean up, such as cloud resources, is left behind.
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/controller/namespace/deletion/status_condition_utils.go
examples:
  fires:
    - message: 'NamespaceFinalizersRemaining: Some content in the namespace has finalizers remaining: example.com/cleanup in 1 resource instances'
    - message: 'NamespaceContentRemaining: Some resources are remaining: widgets.example.com has 1 resource instances'
    - message: 'NamespaceDeletionDiscoveryFailure: Discovery failed for some groups, 1 failing'
  quiet:
    - message: 'All content successfully removed'
