id: console-request-origin-refused
title: The web console refuses a request's origin or session
severity: error
grace: 10m
confidence: medium
summary: "The web console refuses a request's origin or session"
match:
  signature:
    patterns:
      - 'invalid Origin or Referer'
      - 'invalid CSRFToken: '
      - 'a session was not found on server or is expired'
    general: true
explanation: >-
  The console accepts requests only from its own address and with its own cookies. It was opened through
  another host name or a proxy that changes headers, or the session ended when a console pod restarted.
next_steps:
  - text: Open the console at its own address and log in again.
    command: oc whoami --show-console
  - text: To use another host name, set it under componentRoutes in the cluster's Ingress configuration.
    changes: true
references:
  - https://github.com/openshift/console/blob/HEAD/pkg/auth/csrfverifier/csrf.go
  - https://github.com/openshift/console/blob/HEAD/pkg/auth/oauth2/auth_oidc.go
examples:
  fires:
    - message: 'invalid Origin or Referer: https://proxy.example.com expected one of [https://console.example.com]'
    - message: 'invalid CSRFToken: CSRF token does not match CSRF cookie'
    - message: 'authentication failed: a session was not found on server or is expired'
  quiet:
    - message: 'session created'
