id: server-error
title: A server fails on a request
severity: error
grace: 10m
confidence: medium
summary: "{subject} gets an internal error from {target}"
match:
  signature:
    classes: [server-error]
    general: true
explanation: >-
  The request arrived and the server failed on it. The reason is in the server's own log.
next_steps:
  - text: Read the log of {target} at that time. For an outside service, retry.
references:
  - https://github.com/kubernetes/apimachinery/blob/master/pkg/api/errors/errors.go
examples:
  fires:
    - message: 'GET https://shop.example.com/v1: 500 Internal Server Error'
  quiet:
    - message: '404 Not Found'
