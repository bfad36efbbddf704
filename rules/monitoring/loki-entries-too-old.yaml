id: loki-entries-too-old
title: Loki drops log entries because of their time
severity: error
grace: 10m
confidence: medium
summary: "Loki drops log entries because of their time"
match:
  signature:
    patterns:
      - 'entry too far behind'
      - 'has timestamp too (?:old|new)'
    general: true
explanation: >-
  Loki accepts only entries near the present and near the newest of their stream. A collector is sending
  a backlog after its first start or an outage, or a node's clock is wrong. The refused entries are
  lost.
next_steps:
  - text: Check whether it stops once the collector has caught up, and compare the nodes' clocks.
references:
  - https://github.com/grafana/loki/blob/HEAD/pkg/chunkenc/interface.go
  - https://github.com/grafana/loki/blob/HEAD/pkg/validation/validate.go
examples:
  fires:
    - message: 'entry too far behind, oldest acceptable timestamp is: 2024-01-01T10:00:00Z'
    - message: 'entry for stream ''{app="web"}'' has timestamp too old: 2023-01-01'
  quiet:
    - message: 'entry accepted'
