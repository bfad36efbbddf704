id: bearer-token-rejected
title: The API server rejects a client's token
severity: warning
grace: 10m
confidence: medium
summary: "{subject} reports that a client uses an expired or invalid token"
match:
  signature:
    patterns:
      - 'invalid bearer token'
      - 'service account token has (?:expired|been invalidated)'
    general: true
explanation: >-
  A client sent a token that has expired, was revoked, or was signed by another cluster or an older
  key. Login tokens last 24 hours by default. Occasional lines in the API server's log come from old
  browser tabs and deleted pods, and do no harm. A steady stream means a program that never reloads
  its service account token, a recreated service account, or a wrong clock.
next_steps:
  - text: For a user, log in again to get a new token.
    command: oc login
  - text: For a program, find it by the source address of the 401 responses in the audit log, and check the time on its node.
  - text: If a pod holds a stale token, restart that pod.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apiserver/pkg/authentication/request/bearertoken/bearertoken.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/serviceaccount/claims.go
examples:
  fires:
    - message: '"Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"'
  quiet:
    - message: 'using bearer token from file'
