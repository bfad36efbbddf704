id: loki-query-limited
title: A log query is larger than Loki allows
severity: error
grace: 10m
confidence: medium
summary: "A log query is larger than Loki allows"
match:
  signature:
    patterns:
      - 'too many outstanding requests'
      - 'maximum (?:number )?of series \(\d+\) reached for a single query'
      - 'query time range exceeds the limit'
    general: true
explanation: >-
  The query covers too much time or too many streams, or many queries wait for too few queriers.
next_steps:
  - text: Shorten the time range and add label filters.
  - text: If the query is needed, add queriers or raise the LokiStack's query limits.
    changes: true
references:
  - https://github.com/grafana/loki/blob/HEAD/pkg/lokifrontend/frontend/v1/frontend.go
  - https://github.com/grafana/loki/blob/HEAD/pkg/logql/engine.go
  - https://github.com/grafana/loki/blob/HEAD/pkg/logqlmodel/error.go
examples:
  fires:
    - message: 'too many outstanding requests'
    - message: 'maximum number of series (500) reached for a single query'
    - message: 'the query time range exceeds the limit'
  quiet:
    - message: 'query finished'
