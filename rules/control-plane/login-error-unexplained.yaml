id: login-error-unexplained
title: The OAuth server fails during a login
severity: error
grace: 10m
confidence: low
summary: "{subject} reports a login error whose reason is in the OAuth server's log"
match:
  signature:
    patterns:
      - 'An authentication error occurred'
      - 'The authorization server encountered an unexpected condition'
      - 'AuthenticationError: '
      - 'Error authenticating (?:login )?"[^"]*" with provider "'
    general: true
explanation: >-
  The OAuth server could not finish the login, and shows users no details. Usually it cannot reach
  or trust the identity provider, because of a missing CA, a proxy or a firewall. Other causes are a
  wrong client secret, redirect URI or LDAP bind password, and an identity that is mapped to another
  user.
next_steps:
  - text: Try again, then read the log of every OAuth pod.
    command: oc logs -n openshift-authentication -l app=oauth-openshift --tail=50
  - text: Check the provider's URL, CA and Secret.
    command: oc get oauth cluster -o yaml
references:
  - https://github.com/openshift/oauth-server/blob/master/pkg/server/locales/locales.go
  - https://github.com/openshift/oauth-server/blob/master/pkg/authenticator/request/basicauthrequest/basicauth.go
# Seen in https://github.com/openshift/cluster-authentication-operator/issues/153
examples:
  fires:
    - message: 'An authentication error occurred.'
    - message: 'errorpage.go:28] AuthenticationError: access denied'
  quiet:
    - message: 'Authentication succeeded'
