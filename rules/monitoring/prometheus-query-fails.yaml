id: prometheus-query-fails
title: A Prometheus query or rule cannot be evaluated
severity: warning
grace: 10m
confidence: medium
summary: "A Prometheus query matches duplicate series, or too many samples"
match:
  signature:
    patterns:
      - 'found duplicate series for the match group'
      - 'many-to-many matching not allowed'
      - 'query processing would load too many samples into memory'
    general: true
explanation: >-
  A join needs one series on one side and found two, or the query is too large. Duplicates are common
  for a few minutes after pods move. If they last, the same target is scraped twice, often through a
  second monitoring stack or a leftover kubelet Service.
next_steps:
  - text: Compare the labels of the two series in the message. Then find the monitor that adds the second.
    command: oc get servicemonitors -A
  - text: Remove the duplicate target, or aggregate or narrow the query.
    changes: true
references:
  - https://github.com/prometheus/prometheus/blob/main/promql/engine.go
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/PrometheusRuleFailures.md
examples:
  fires:
    - message: 'msg="Evaluating rule failed" err="found duplicate series for the match group {node=\"worker-0\"} on the right hand-side of the operation: [a, b];many-to-many matching not allowed: matching labels must be unique on one side"'
  quiet:
    - message: 'msg="Starting rule manager..."'
