id: credentials-rejected
title: A server does not accept the credentials
severity: error
grace: 10m
confidence: medium
summary: "{subject} is not authenticated by {target}"
match:
  signature:
    classes: [unauthorized]
    general: true
explanation: >-
  The server does not know who is calling. The token, password or client certificate is missing, has
  expired, or belongs to an account or cluster that was deleted or made again. More permissions
  would not help.
next_steps:
  - text: Find the credentials that the client uses, and check when they expire and whether their account still exists.
  - text: Log in again, or have the token or kubeconfig issued again. Check the clocks if new credentials fail too.
references:
  - https://github.com/kubernetes/apimachinery/blob/master/pkg/api/errors/errors.go
examples:
  fires:
    - message: 'error: You must be logged in to the server (Unauthorized)'
  quiet:
    - message: 'pods is forbidden: User "a" cannot list resource "pods"'
