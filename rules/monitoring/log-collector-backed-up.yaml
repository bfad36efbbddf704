id: log-collector-backed-up
title: Fluentd cannot deliver logs as fast as it collects them
severity: error
grace: 10m
confidence: medium
summary: "Fluentd cannot deliver logs as fast as it collects them"
match:
  signature:
    patterns:
      - 'failed to flush the buffer'
      - 'buffer flush took longer time than slow_flush_log_threshold'
      - 'failed to write data into buffer by buffer overflow'
      - 'es_rejected_execution_exception'
    general: true
explanation: >-
  The log store is down, slow or refusing writes, so the collector's buffer grows and logs are delayed,
  then lost. Elasticsearch is usually short of memory or disk, or runs on slow file storage.
next_steps:
  - text: Read the error at the end of the line, and check the log store's health and disks.
    command: oc get pods -n openshift-logging
  - text: Repair or enlarge the log store, or forward fewer logs.
    changes: true
# Seen in https://github.com/openshift/cluster-logging-operator/issues/1763
# Seen in https://github.com/fluent/fluentd/issues/3626
# Seen in https://github.com/kubernetes/kubernetes/issues/72150
examples:
  fires:
    - message: '[warn]: [default] failed to flush the buffer. retry_times=0'
    - message: '[warn]: buffer flush took longer time than slow_flush_log_threshold'
    - message: '[warn]: failed to write data into buffer by buffer overflow action=:block'
    - message: 'error="Rejected Elasticsearch due to es_rejected_execution_exception"'
  quiet:
    - message: 'retry succeeded'
