id: loki-ingestion-limited
title: Loki refuses logs above its ingestion limits
severity: error
grace: 10m
confidence: medium
summary: "Loki refuses logs above its ingestion limits"
match:
  signature:
    patterns:
      - '[Ii]ngestion rate limit exceeded for user'
      - 'Per stream rate limit exceeded'
      - '[Mm]aximum active stream limit exceeded'
      - '[Mm]ax entry size ''\d+'' bytes exceeded'
    general: true
explanation: >-
  The collectors send more than the tenant's limit. That is common for a while after logging is first
  enabled, as old logs are read. If it lasts, an application logs too much or the LokiStack is too
  small, and logs are delayed or lost.
next_steps:
  - text: Find the tenant and stream in the message.
    command: oc get lokistacks -A -o yaml
  - text: Filter noisy logs, or raise the limit under spec.limits.global.ingestion if Loki has the resources.
    changes: true
references:
  - https://github.com/grafana/loki/blob/HEAD/pkg/validation/validate.go
examples:
  fires:
    - message: '429: ingestion rate limit exceeded for user application (limit: 4194304 bytes/sec)'
    - message: 'Per stream rate limit exceeded (limit: 3MB/sec)'
    - message: 'maximum active stream limit exceeded when trying to create stream'
    - message: 'max entry size ''256000'' bytes exceeded for stream'
  quiet:
    - message: 'ingestion rate is 1 MB/s'
