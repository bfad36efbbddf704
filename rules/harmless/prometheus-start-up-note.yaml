id: prometheus-start-up-note
title: Prometheus tidies up as it starts
severity: note
confidence: medium
summary: "This message is harmless by itself: Prometheus tidied up after its previous run"
match:
  signature:
    patterns:
      - 'A lockfile from a previous execution already existed\. It was replaced'
      - 'msg="Unknown series references"'
    harmless: true
explanation: >-
  Prometheus replaces its old lock file, and skips samples of series that it no longer has, while it
  replays its write-ahead log. It then starts as usual. If it restarts again and again, the reason is
  elsewhere, often too little memory.
next_steps:
  - text: If Prometheus keeps restarting, read its last state.
    command: oc describe pod prometheus-k8s-0 -n openshift-monitoring
references:
  - https://github.com/prometheus/prometheus/blob/main/tsdb/tsdbutil/dir_locker.go
  - https://github.com/prometheus/prometheus/blob/main/tsdb/head_wal.go
examples:
  fires:
    - message: 'level=warn component=tsdb msg="A lockfile from a previous execution already existed. It was replaced" file=/prometheus/lock'
  quiet:
    - message: 'err="opening storage failed: lock DB directory: resource temporarily unavailable"'
