id: request-forbidden
title: A server forbids a request
severity: error
grace: 10m
confidence: low
summary: "{subject} makes a request that is forbidden"
match:
  signature:
    classes: [forbidden]
    general: true
explanation: >-
  The server understood the request and refuses it. The caller lacks a permission, a policy denies
  the request, or a proxy on the way blocks it. The words after "forbidden" usually say which.
next_steps:
  - text: Check who the client is authenticated as, and whether that is the intended identity.
  - text: For an address outside the cluster, check whether the answer comes from a proxy.
references:
  - https://github.com/kubernetes/apimachinery/blob/master/pkg/api/errors/errors.go
examples:
  fires:
    - message: 'Get "https://shop.example.com/v1": Forbidden'
  quiet:
    - message: '401 Unauthorized'
