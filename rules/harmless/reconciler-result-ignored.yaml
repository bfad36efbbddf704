id: reconciler-result-ignored
title: A reconciler returned both a result and an error
severity: note
confidence: medium
summary: "This message is harmless by itself: the operator retries with backoff"
match:
  signature:
    patterns:
      - 'Reconciler returned both a (?:non-zero result|result with)'
    harmless: true
explanation: >-
  This is a hint to the operator's authors that the requested delay is ignored when an error is
  returned. The error itself is logged on another line.
next_steps:
  - text: If the resource does not become ready, read the "Reconciler error" line beside it.
references:
  - https://github.com/kubernetes-sigs/controller-runtime/blob/HEAD/pkg/internal/controller/controller.go
examples:
  fires:
    - message: 'Warning: Reconciler returned both a result with either RequeueAfter or Requeue set and a non-nil error.'
  quiet:
    - message: 'Reconciler error'
