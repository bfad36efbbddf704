id: operation-canceled
title: An operation was canceled
severity: error
grace: 10m
confidence: low
summary: "{subject} was told to stop what it was doing"
match:
  signature:
    classes: [canceled]
    general: true
explanation: >-
  The caller gave up, or the program was shutting down. This follows from something else, and is
  harmless during a restart.
next_steps:
  - text: Look at the lines before it for a shutdown signal or an earlier error.
references:
  - https://github.com/golang/go/blob/master/src/context/context.go
examples:
  fires:
    - message: 'listing pods: context canceled'
  quiet:
    - message: 'listing pods: context deadline exceeded'
