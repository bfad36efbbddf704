id: console-login-failed
title: The console cannot complete a login
severity: error
grace: 10m
confidence: low
summary: "{subject} reports that the console cannot work with the OAuth server"
match:
  signature:
    patterns:
      - 'error contacting auth provider'
      - 'unable to verify auth code with issuer'
      - 'failed to parse state cookie|[Ss]tate in url does not match [Ss]tate cookie'
    general: true
explanation: >-
  The console pod calls the OAuth server through its Route, at start and at each login. This fails
  until authentication and ingress are available. Otherwise pods cannot resolve or reach the *.apps
  address, or do not trust a replaced ingress certificate. An error about the state cookie means
  that the browser blocked it, or that the login page was stale.
next_steps:
  - text: Check what the console depends on.
    command: oc get clusteroperators authentication ingress console
  - text: Read the end of the error, and try the login in a private browser window.
    command: oc logs -n openshift-console deployment/console --tail=30
references:
  - https://github.com/openshift/console/blob/main/pkg/auth/oauth2/auth.go
# Seen in https://github.com/openshift/installer/issues/4037
examples:
  fires:
    - message: 'auth: unable to verify auth code with issuer: oauth2: cannot fetch token'
  quiet:
    - message: 'oauth success, redirecting to "https://console.example.com/"'
