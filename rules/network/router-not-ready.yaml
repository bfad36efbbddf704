id: router-not-ready
title: A router fails its health check
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that the router is not ready"
match:
  signature:
    patterns:
      - '\[-\](?:backend-http|backend-proxy-http|has-synced) failed'
      - 'can''t scrape HAProxy: '
    general: true
explanation: >-
  The router is ready once it has read all Routes from the API server and HAProxy answers. These
  lines are normal in the first seconds of a router pod. If they go on, has-synced means that it
  cannot reach the API server, and backend-http that HAProxy did not start, is overloaded or has
  reached its connection limit.
next_steps:
  - text: Read the router's log for API errors and failed reloads.
    command: oc logs -n openshift-ingress deployment/router-default -c router --tail=100
references:
  - https://github.com/openshift/router/blob/master/pkg/router/metrics/health.go
examples:
  fires:
    - message: '[-]backend-http failed: backend reported failure'
  quiet:
    - message: '[+]has-synced ok'
