id: requests-throttled
title: A server limits the rate of requests
severity: error
grace: 10m
confidence: medium
summary: "{subject} is throttled for making too many requests"
match:
  signature:
    classes: [throttled]
    general: true
explanation: >-
  The server's rate limit is reached, often because many clients share one account or address. It
  usually passes.
next_steps:
  - text: Wait and retry. If it lasts, find which client makes the most requests with that account.
references:
  - https://github.com/kubernetes/apimachinery/blob/master/pkg/api/errors/errors.go
examples:
  fires:
    - message: 'RequestLimitExceeded: Request limit exceeded.'
  quiet:
    - message: 'VcpuLimitExceeded: too many'
