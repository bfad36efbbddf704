id: response-header-written-twice
title: A server writes a response header twice
severity: note
confidence: medium
summary: "This message is harmless by itself: a handler set the status of a response twice"
match:
  signature:
    patterns:
      - 'http: superfluous response\.WriteHeader call from'
    harmless: true
explanation: >-
  Go's HTTP server ignores the second status and logs this line. In API servers it mostly follows a
  request that timed out or that its client canceled. Only a flood of them, together with timeouts,
  points to a slow server.
next_steps:
  - text: If requests fail, read the lines just before this one.
references:
  - https://github.com/golang/go/blob/master/src/net/http/server.go
examples:
  fires:
    - message: 'http: superfluous response.WriteHeader call from main.handle (main.go:40)'
  quiet:
    - message: 'http: Handler timeout'
