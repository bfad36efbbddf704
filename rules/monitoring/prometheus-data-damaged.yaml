id: prometheus-data-damaged
title: Prometheus cannot read its data
severity: error
grace: 10m
confidence: medium
summary: "Prometheus cannot read part of its database"
match:
  signature:
    patterns:
      - 'opening storage failed: .*(?:invalid magic number|segments are not sequential|corrupt|invalid checksum|unexpected end of JSON)'
      - 'compaction failed.*corruption in segment'
      - 'compaction failed.*(?:invalid magic number|segments are not sequential|invalid checksum)'
explanation: >-
  A block or the write-ahead log is damaged. A full volume, a hard stop or NFS storage is the usual
  cause. Prometheus then does not start, or its volume keeps growing because it cannot compact.
next_steps:
  - text: Find the damaged file in the log of each replica.
    command: oc logs -n openshift-monitoring prometheus-k8s-0 -c prometheus
  - text: On the affected replica only, move the named block or the wal directory away and restart the pod.
    risk: The metrics in those files are lost.
references:
  - https://github.com/prometheus/prometheus/blob/main/cmd/prometheus/main.go
  - https://github.com/prometheus/prometheus/blob/main/tsdb/db.go
  - https://github.com/prometheus/prometheus/blob/main/tsdb/wlog/wlog.go
examples:
  fires:
    - message: 'err="opening storage failed: get segment range: segments are not sequential"'
  quiet:
    - message: 'msg="Replaying WAL, this may take a while"'
