id: oidc-code-exchange-failed
title: The identity provider does not give the OAuth server a token
severity: error
grace: 10m
confidence: medium
summary: "The identity provider does not give the OAuth server a token"
match:
  signature:
    patterns:
      - 'Error getting access token from an external OIDC provider'
      - 'AuthenticationError: Code not valid'
    general: true
    outranks: [login-error-unexplained]
explanation: >-
  The OAuth server could not exchange the login's code with the OpenID provider. The client secret or
  redirect URI differs from the provider's, the code expired or was used twice, or the OAuth pods cannot
  reach or trust the provider.
next_steps:
  - text: Read the provider's own log, and compare its client with the identity provider's settings.
    command: oc get oauth cluster -o yaml
  - text: Correct the client secret, the CA or the redirect URI, which ends in /oauth2callback/ and the identity provider's name.
    changes: true
references:
  - https://github.com/openshift/oauth-server/blob/HEAD/pkg/oauth/external/handler.go
# Seen in https://github.com/openshift/cluster-authentication-operator/issues/153
examples:
  fires:
    - message: 'Error getting access token from an external OIDC provider (https://sso.example.com/token): unauthorized_client'
    - message: 'errorpage.go:26] AuthenticationError: Code not valid'
  quiet:
    - message: 'Got access token'
