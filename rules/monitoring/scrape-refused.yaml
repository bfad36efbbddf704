id: scrape-refused
title: Prometheus cannot scrape a target
severity: error
grace: 10m
confidence: medium
summary: "Prometheus cannot scrape a target"
match:
  signature:
    patterns:
      - 'server returned HTTP status 40[13]'
    general: true
explanation: >-
  The target answers but refuses Prometheus. The ServiceMonitor sends no token or the wrong one, or the
  token's service account may not get /metrics. The same words appear when a remote write endpoint
  refuses its credentials.
next_steps:
  - text: Read the target's error under Observe, Targets, and the monitor's authorization settings.
    command: oc get servicemonitors -A
  - text: Give the monitor credentials that the endpoint accepts.
    changes: true
references:
  - https://github.com/prometheus/prometheus/blob/HEAD/discovery/http/http.go
examples:
  fires:
    - message: 'server returned HTTP status 403 Forbidden'
  quiet:
    - message: 'server returned HTTP status 200 OK'
