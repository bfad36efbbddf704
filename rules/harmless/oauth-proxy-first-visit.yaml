id: oauth-proxy-first-visit
title: oauth-proxy sees a visitor who has not logged in
severity: note
confidence: medium
summary: "This message is harmless by itself: the visitor is sent to the login page"
match:
  signature:
    patterns:
      - 'Cookie "_oauth_proxy" not present'
    harmless: true
explanation: >-
  Every first request, and every probe, arrives without a session cookie. It matters only if one browser
  logs in again and again.
next_steps:
  - text: If logins loop, check that all replicas share one cookie secret.
# Seen in https://github.com/openshift/origin/issues/19376
examples:
  fires:
    - message: 'oauthproxy.go:657: 192.0.2.1:51530 Cookie "_oauth_proxy" not present'
  quiet:
    - message: 'error redeeming code'
