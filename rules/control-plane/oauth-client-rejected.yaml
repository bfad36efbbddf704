id: oauth-client-rejected
title: The OAuth server rejects a client's request
severity: error
grace: 10m
confidence: medium
summary: "{subject} is refused by the OAuth server, most often for a wrong redirect URI or client secret"
match:
  signature:
    patterns:
      - 'The client is not authorized to request a token using this method'
      - 'The request is missing a required parameter, includes an invalid parameter value'
    general: true
explanation: >-
  The application that sent the user to log in does not match its registration. With
  invalid_request, its redirect URI is usually not listed, as after a change of the Route's host.
  With unauthorized_client, the client ID or secret is wrong. A service account that acts as a
  client needs an oauth-redirectreference annotation that names the Route.
next_steps:
  - text: Compare the redirect_uri and client_id in the browser's address with the OAuthClient, or with the service account's annotations.
  - text: Look for events about a service account's OAuth settings.
    command: oc get events -A --field-selector involvedObject.kind=ServiceAccount
references:
  - https://github.com/openshift/oauth-server/blob/master/vendor/github.com/openshift/osin/error.go
examples:
  fires:
    - message: '{"error":"unauthorized_client","error_description":"The client is not authorized to request a token using this method."}'
  quiet:
    - message: 'The client is authorized'
