id: prometheus-config-not-applied
title: Prometheus cannot apply its configuration
severity: error
grace: 10m
confidence: medium
summary: "Prometheus cannot apply its configuration"
match:
  signature:
    patterns:
      - 'one or more errors occurred while applying the new configuration'
      - 'scrape timeout greater than scrape interval'
    general: true
explanation: >-
  A rule file or scrape job is not valid, so Prometheus keeps its old configuration, or exits if it is
  starting. A recently changed PrometheusRule or ServiceMonitor is the usual cause.
next_steps:
  - text: Read the preceding log lines for the file or job, and check rules with promtool check rules.
    command: oc get prometheusrules,servicemonitors -A
  - text: Correct or remove that object.
    changes: true
references:
  - https://github.com/prometheus/prometheus/blob/HEAD/cmd/prometheus/main.go
  - https://github.com/prometheus/prometheus/blob/HEAD/config/config.go
examples:
  fires:
    - message: 'msg="Error reloading config" err="one or more errors occurred while applying the new configuration"'
    - message: 'scrape timeout greater than scrape interval for scrape config with job name "web"'
  quiet:
    - message: 'Completed loading of configuration file'
