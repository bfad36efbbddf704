id: excerpt-ends-in-errors
title: A message, pasted log or command shows an error
severity: error
grace: 10m
confidence: low
summary: "{subject} reports: {message}"
match:
  check: excerpt-ends-in-errors
explanation: >-
  The input does not show the state of whatever wrote this, so the line is a lead. Healthy programs
  log errors too.
next_steps:
  - text: Add the pod's state and events to this input.
    command: oc describe {object}
  - text: Add the lines before this one, where the first error usually says more, and run this again.
examples:
  fires:
    - cause: Pod/shop/web-0
      files:
        paste.txt: |
          $ kubectl logs web-0 -n shop
          F0101 11:59:00.000000       1 main.go:1] the licence file is empty
  quiet:
    - files:
        paste.txt: |
          $ kubectl logs web-0 -n shop
          I0101 11:59:00.000000       1 main.go:1] listening
