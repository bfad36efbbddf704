id: registry-login-challenge
title: The registry asks a client to log in
severity: note
confidence: medium
summary: "This message is harmless by itself: the registry asked a client for credentials, as it does at the start of every pull or push"
match:
  signature:
    patterns:
      - 'error authorizing context: authorization header required'
    harmless: true
explanation: >-
  A client first calls the registry without credentials, to learn where to get a token. The registry
  logs a warning for that call. A real refusal says "access denied" or names an invalid token.
next_steps:
  - text: If a pull or push fails, read the client's own error.
references:
  - https://github.com/openshift/image-registry/blob/main/vendor/github.com/distribution/distribution/v3/registry/handlers/app.go
  - https://github.com/openshift/image-registry/blob/main/pkg/dockerregistry/server/auth.go
examples:
  fires:
    - message: 'level=warning msg="error authorizing context: authorization header required" http.request.method=GET http.request.uri=/v2/'
  quiet:
    - message: 'level=warning msg="error authorizing context: access denied"'
