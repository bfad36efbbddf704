id: oc-login-rejected
title: oc login is refused
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "The cluster refuses the password or token of a login"
match:
  signature:
    patterns:
      - 'Login failed \(401 Unauthorized\)'
      - 'The token provided is invalid or expired'
      - 'You must obtain an API token by visiting'
explanation: >-
  The password is wrong, or the token has expired or belongs to another cluster. Tokens last 24 hours
  by default. A new user or identity provider works only after the OAuth pods have rolled out. "You
  must obtain an API token" means that the identity provider takes logins only in a browser.
next_steps:
  - text: Log in to the web console, and take a fresh token from "Copy login command".
  - text: As an administrator, check that the OAuth server has finished rolling out.
    command: oc get clusteroperator authentication
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/login/login.go
  - https://github.com/openshift/library-go/blob/master/pkg/oauth/tokenrequest/request_token.go
examples:
  fires:
    - message: 'Login failed (401 Unauthorized)'
    - message: 'error: The token provided is invalid or expired.'
  quiet:
    - message: 'Login successful.'
