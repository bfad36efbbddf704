id: cronjob-missed-starts
title: A CronJob has missed too many start times
severity: error
grace: 10m
confidence: medium
summary: "A CronJob has missed too many start times"
match:
  signature:
    patterns:
      - 'too many missed start times'
    general: true
explanation: >-
  More than 100 runs were missed, because the CronJob was suspended, the cluster was off, a run with
  concurrencyPolicy Forbid hung, or the clock jumped.
next_steps:
  - text: Look at its last schedule and for an active Job.
    command: oc get cronjobs -A
  - text: Set spec.startingDeadlineSeconds, so that only recent misses count.
    changes: true
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/controller/cronjob/utils.go
examples:
  fires:
    - message: 'too many missed start times. Set or decrease .spec.startingDeadlineSeconds or check clock skew'
  quiet:
    - message: 'Created job backup-1'
