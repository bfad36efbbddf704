id: finalizer-name-warning
title: A finalizer's name has no domain
severity: note
confidence: medium
summary: "This message is harmless by itself: the object was accepted, with a hint about a finalizer's name"
match:
  signature:
    patterns:
      - 'prefer a domain-qualified finalizer name'
    harmless: true
explanation: >-
  The API server recommends names like example.com/cleanup. The finalizer works as it is.
next_steps:
  - text: If a deletion hangs, check the controller that owns the finalizer.
references:
  - https://github.com/kubernetes/apiextensions-apiserver/blob/master/pkg/registry/customresource/validator.go
examples:
  fires:
    - message: 'metadata.finalizers: "cleanup": prefer a domain-qualified finalizer name to avoid accidental conflicts with other finalizer writers'
  quiet:
    - message: 'finalizers remaining'
