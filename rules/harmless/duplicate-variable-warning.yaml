id: duplicate-variable-warning
title: An environment variable is defined twice
severity: note
confidence: medium
summary: "This message is harmless by itself: the object was accepted, and the last definition counts"
match:
  signature:
    patterns:
      - 'hides previous definition of "'
    harmless: true
explanation: >-
  The container lists the same variable twice. It matters only if the earlier value was the intended
  one.
next_steps:
  - text: If the program gets the wrong value, remove one of the two entries.
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/api/pod/warnings.go
examples:
  fires:
    - message: 'Warning: spec.containers[0].env[3]: hides previous definition of "MODE"'
  quiet:
    - message: 'variable MODE is not set'
