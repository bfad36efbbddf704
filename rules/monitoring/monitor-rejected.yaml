id: monitor-rejected
title: The Prometheus operator rejects a monitor or rule
severity: warning
grace: 10m
confidence: medium
summary: "The Prometheus operator ignores a monitoring object because its settings are not allowed"
match:
  signature:
    patterns:
      - 'it accesses file system via '
      - 'was rejected due to invalid configuration'
    general: true
explanation: >-
  The object is skipped, so its targets or alerts are missing. User workload monitoring does not allow
  file paths such as bearerTokenFile or caFile. A missing Secret and a scrape timeout above the
  interval are other causes.
next_steps:
  - text: Read the reason.
    command: oc logs -n openshift-user-workload-monitoring deploy/prometheus-operator
  - text: Refer to a Secret or ConfigMap in place of a file, or correct the named field.
    changes: true
references:
  - https://github.com/prometheus-operator/prometheus-operator/blob/main/pkg/prometheus/resource_selector.go
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/PrometheusOperatorRejectedResources.md
examples:
  fires:
    - message: 'level=warn msg="skipping servicemonitor" error="it accesses file system via bearer token file which Prometheus specification prohibits" servicemonitor=shop/web'
  quiet:
    - message: 'msg="sync prometheus"'
