id: oc-login-wrong-address
title: oc login cannot use the server address
severity: error
grace: 10m
confidence: medium
summary: "oc login cannot reach or trust the server that it was given"
match:
  signature:
    patterns:
      - 'Seems you passed an HTML page \(console\?\) instead of server URL'
      - 'verify you have provided the correct host and port and that the server is currently running'
      - 'The server uses a certificate signed by (?:an )?unknown authority'
    general: true
explanation: >-
  oc login needs the API URL, which is usually https://api.CLUSTER.DOMAIN:6443, and not the URL of the
  console. The address is wrong, the API is down or out of reach, or this host does not trust the CA
  of the cluster. A login also calls the OAuth route under *.apps, which has its own certificate.
next_steps:
  - text: Check the URL, and check that the API name and the oauth-openshift.apps name resolve and answer from this host.
  - text: For an unknown authority, get the API and ingress CAs from an administrator and pass them with --certificate-authority.
    changes: true
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/login/error_translation.go
  - https://github.com/openshift/oc/blob/main/pkg/cli/login/loginoptions.go
examples:
  fires:
    - message: 'error: Seems you passed an HTML page (console?) instead of server URL.'
  quiet:
    - message: 'Logged into "https://api.example.com:6443" as "dev"'
