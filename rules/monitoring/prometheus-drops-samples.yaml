id: prometheus-drops-samples
title: Prometheus drops duplicate or late samples
severity: warning
grace: 10m
confidence: medium
summary: "Prometheus drops samples that are duplicates or out of order"
match:
  signature:
    patterns:
      - 'Error on ingesting (?:out-of-order (?:samples|result)|samples with different value but same timestamp|samples that are too old or are too far into the future)'
    general: true
explanation: >-
  Only the named target or rule is affected. Two monitors may scrape the same target with the same
  labels, the target may expose a series twice, or relabeling may remove the label that tells two
  series apart. Samples that are too old or in the future point to a wrong clock.
next_steps:
  - text: Find the scrape_pool and target in the log.
    command: oc logs -n openshift-monitoring prometheus-k8s-0 -c prometheus
  - text: Remove the duplicate ServiceMonitor or series, or correct the clock.
    changes: true
references:
  - https://github.com/prometheus/prometheus/blob/main/scrape/scrape.go
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/PrometheusDuplicateTimestamps.md
examples:
  fires:
    - message: 'level=warn component="scrape manager" scrape_pool=serviceMonitor/shop/web/0 msg="Error on ingesting samples with different value but same timestamp" num_dropped=4'
  quiet:
    - message: 'msg="Completed loading of configuration file"'
