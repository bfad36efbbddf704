id: oc-has-no-token
title: The current oc login has no token
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The current oc login has no token"
match:
  signature:
    patterns:
      - 'no token is currently in use for this session'
explanation: >-
  This kubeconfig logs in with a client certificate, as the installer's system:admin one does. There
  is no token to print or to give to the image registry.
next_steps:
  - text: See who you are.
    command: oc whoami
  - text: Log in as a user with oc login, using a separate kubeconfig. Or get a service account's token with oc create token.
    changes: true
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/registry/login/login.go
examples:
  fires:
    - message: 'error: no token is currently in use for this session'
  quiet:
    - message: 'Login successful.'
