id: scrape-content-refused
title: Prometheus discards what a target returns
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "Prometheus discards what a target returns"
match:
  signature:
    patterns:
      - 'sample limit exceeded'
      - 'and no fallback_scrape_protocol specified for target'
explanation: >-
  The target exposes more samples than its limit allows, or does not answer in a metrics format.
  Prometheus 3 requires a correct Content-Type; an HTML answer usually means a wrong path or port. The
  target counts as down.
next_steps:
  - text: Request the target's metrics path, and look at its size and Content-Type.
  - text: Correct the path or the header, or drop unneeded series with metricRelabelings.
    changes: true
references:
  - https://github.com/prometheus/prometheus/blob/HEAD/scrape/target.go
  - https://github.com/prometheus/prometheus/blob/HEAD/model/textparse/interface.go
examples:
  fires:
    - message: 'scrape failed: sample limit exceeded'
    - message: 'received unsupported Content-Type "text/html" and no fallback_scrape_protocol specified for target'
  quiet:
    - message: 'scrape succeeded'
