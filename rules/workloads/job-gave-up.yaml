id: job-gave-up
title: A Job used up its retries or its time
severity: error
grace: 10m
confidence: low
summary: "A Job used up its retries or its time"
match:
  signature:
    patterns:
      - 'Job has reached the specified backoff limit'
      - 'Job was active longer than specified deadline'
      - 'Pod was active on the node longer than the specified deadline'
    general: true
explanation: >-
  The Job's pods failed more often than backoffLimit allows, or ran longer than activeDeadlineSeconds.
  The reason is in the pods. With restartPolicy OnFailure, or after a deadline, they are deleted along
  with their logs.
next_steps:
  - text: Read the logs and events of the Job's pods. To keep them, run it again with restartPolicy Never.
    command: oc get jobs -A
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/controller/job/job_controller.go
  - https://github.com/openshift/kubernetes/blob/master/pkg/kubelet/active_deadline.go
examples:
  fires:
    - message: 'Warning BackoffLimitExceeded Job has reached the specified backoff limit'
    - message: 'Warning DeadlineExceeded Job was active longer than specified deadline'
    - message: 'Pod was active on the node longer than the specified deadline'
  quiet:
    - message: 'Job completed'
