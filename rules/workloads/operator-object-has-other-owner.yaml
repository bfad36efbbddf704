id: operator-object-has-other-owner
title: Two controllers claim the same object
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "Two controllers claim the same object"
match:
  signature:
    patterns:
      - 'is already owned by another \S+ controller'
explanation: >-
  An object can have only one controlling owner. Two custom resources produce an object of the same
  name, or an object is left from an earlier resource or another operator.
next_steps:
  - text: Read metadata.ownerReferences of the object that the message names.
  - text: Give the resources different names, or remove the owner that is no longer wanted.
    changes: true
references:
  - https://github.com/kubernetes-sigs/controller-runtime/blob/HEAD/pkg/controller/controllerutil/controllerutil.go
examples:
  fires:
    - message: 'Reconciler error: Object shop/web is already owned by another Database controller main'
  quiet:
    - message: 'is owned by Database main'
