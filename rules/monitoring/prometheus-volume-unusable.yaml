id: prometheus-volume-unusable
title: Prometheus cannot write to or lock its volume
severity: error
grace: 10m
confidence: medium
summary: "Prometheus cannot write to its data directory, or cannot lock it"
match:
  signature:
    patterns:
      - 'Unable to create mmap-ed active query log'
      - 'queries\.active: permission denied'
      - 'lock DB directory: '
    outranks: [container-panicked, program-crashed, container-permission-denied, file-permission-denied, process-limit-reached]
explanation: >-
  The volume is not writable for Prometheus's user, is full, or is in use by another Prometheus. NFS
  and hostPath volumes do not get the pod's fsGroup. Each replica needs a volume of its own, best on
  block storage.
next_steps:
  - text: Check which volume each replica has.
    command: oc get pvc -n openshift-monitoring
  - text: Make the directory writable for the pod's user or group, free space on it, or give each replica its own volume.
    changes: true
references:
  - https://github.com/prometheus/prometheus/blob/main/promql/query_logger.go
  - https://github.com/prometheus/prometheus/blob/main/tsdb/tsdbutil/dir_locker.go
examples:
  fires:
    - message: 'panic: Unable to create mmap-ed active query log'
    - message: 'err="opening storage failed: lock DB directory: resource temporarily unavailable"'
  quiet:
    - message: 'msg="TSDB started"'
