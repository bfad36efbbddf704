id: oauth-redirect-missing
title: A service account is used as an OAuth client without a redirect URI
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A service account is used as an OAuth client without a redirect URI"
match:
  signature:
    patterns:
      - 'has no redirectURIs; set '
explanation: >-
  The OAuth server sends users back only to addresses that the service account's annotations allow. The
  annotation is missing, or it names a route that does not exist or is not admitted. The browser shows a
  server_error.
next_steps:
  - text: Read the service account's annotations and the route that they name.
  - text: Add a serviceaccounts.openshift.io/oauth-redirectreference annotation that names the application's route.
    changes: true
references:
  - https://github.com/openshift/oauth-server/blob/HEAD/vendor/github.com/openshift/library-go/pkg/oauth/oauthserviceaccountclient/oauthclientregistry.go
examples:
  fires:
    - message: 'system:serviceaccount:shop:proxy has no redirectURIs; set serviceaccounts.openshift.io/oauth-redirecturi.<some-value>=<redirect>'
  quiet:
    - message: 'redirectURIs are set'
