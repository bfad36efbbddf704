id: crd-being-deleted
title: A CRD or object is being deleted and takes nothing new
severity: error
grace: 10m
confidence: medium
summary: "A CRD or object is being deleted and takes nothing new"
match:
  signature:
    patterns:
      - 'create not allowed while custom resource definition is terminating'
      - 'no new finalizers can be added if the object is being deleted'
    general: true
explanation: >-
  An earlier deletion has not finished. Custom resources usually still hold finalizers, because their
  operator was uninstalled before them.
next_steps:
  - text: List the remaining resources of that kind and read their finalizers.
  - text: Run the operator again so that it can finish the cleanup, then install anew.
    changes: true
references:
  - https://github.com/kubernetes/apiextensions-apiserver/blob/master/pkg/apiserver/customresource_handler.go
  - https://github.com/kubernetes/apimachinery/blob/master/pkg/api/validation/objectmeta.go
examples:
  fires:
    - message: 'Error from server (MethodNotAllowed): create not allowed while custom resource definition is terminating'
    - message: 'metadata.finalizers: Forbidden: no new finalizers can be added if the object is being deleted'
  quiet:
    - message: 'custom resource definition created'
