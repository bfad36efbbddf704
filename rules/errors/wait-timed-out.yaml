id: wait-timed-out
title: A wait or request ran out of time
severity: error
grace: 10m
confidence: low
summary: "{subject} gave up waiting"
match:
  signature:
    classes: [deadline]
    general: true
explanation: >-
  This says only that a time limit passed. The cause lies with what it waited for, which was slow,
  down or could not be reached.
next_steps:
  - text: Find what it waited for, in the words before the timeout, and read the state and log of that.
references:
  - https://github.com/golang/go/blob/master/src/context/context.go
examples:
  fires:
    - message: 'waiting for the cache: context deadline exceeded'
  quiet:
    - message: 'dial tcp 192.0.2.9:443: i/o timeout: context deadline exceeded'
