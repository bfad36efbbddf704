id: oauth-proxy-misconfigured
title: oauth-proxy lacks a valid setting
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "oauth-proxy lacks a valid setting"
match:
  signature:
    patterns:
      - 'missing setting: (?:cookie-secret|upstream|client-id|client-secret)'
      - 'cookie_secret must be 16, 24, or 32 bytes'
explanation: >-
  The proxy exits at start because an argument is missing or its cookie secret has the wrong length. The
  Secret that should supply it is often empty or has a trailing newline.
next_steps:
  - text: Read the proxy container's arguments and the Secret that they name.
  - text: Set --upstream, --openshift-service-account and a random cookie secret of 32 bytes.
    changes: true
references:
  - https://github.com/openshift/oauth-proxy/blob/HEAD/options.go
examples:
  fires:
    - message: 'Invalid configuration: missing setting: cookie-secret'
    - message: 'Invalid configuration: cookie_secret must be 16, 24, or 32 bytes to create an AES cipher'
  quiet:
    - message: 'OAuthProxy configured for Client ID'
