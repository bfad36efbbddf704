id: oauth-proxy-code-not-redeemed
title: oauth-proxy cannot finish a login with the OAuth server
severity: error
grace: 10m
confidence: medium
summary: "oauth-proxy cannot finish a login with the OAuth server"
match:
  signature:
    patterns:
      - 'error redeeming code \(client:'
    outranks: [certificate-untrusted]
explanation: >-
  After the login, the proxy calls the OAuth server's route to exchange the code for a token, and the
  user sees 500 Internal Error if that fails. Usually the proxy does not trust a custom ingress
  certificate. It may also be unable to reach the route, or have a wrong client secret.
next_steps:
  - text: Read the end of the line for the reason, and the proxy's --openshift-ca arguments.
  - text: For an x509 error, mount the cluster's trusted CA bundle, with the ingress CA in it, and add it with --openshift-ca.
    changes: true
references:
  - https://github.com/openshift/oauth-proxy/blob/HEAD/oauthproxy.go
examples:
  fires:
    - message: 'oauthproxy.go:635: error redeeming code (client:192.0.2.3:57846): Post https://oauth.example.com/oauth/token: x509: certificate signed by unknown authority'
  quiet:
    - message: 'authentication complete Session'
