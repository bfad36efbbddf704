id: server-unavailable
title: A server or gateway has no working backend
severity: error
grace: 10m
confidence: medium
summary: "{subject} is told that {target} is unavailable"
match:
  signature:
    classes: [unavailable]
    general: true
explanation: >-
  A router, proxy or API server answered, and the service behind it is down, not ready or too slow.
  The fault lies with that backend.
next_steps:
  - text: Find what serves {target}, and check that its pods or hosts are ready and can be reached from the gateway.
  - text: For an outside service, check its status page and retry.
references:
  - https://github.com/kubernetes/apimachinery/blob/master/pkg/api/errors/errors.go
examples:
  fires:
    - message: 'GET https://shop.example.com/v1: 503 Service Unavailable'
  quiet:
    - message: '404 Not Found'
