id: image-pruner-job-failed
title: The image pruner's last job failed
severity: error
grace: 10m
confidence: medium
summary: "The image registry operator is degraded because the last pruner job failed"
match:
  signature:
    patterns:
      - 'ImagePrunerDegraded: Job has reached the specified backoff limit'
    general: true
explanation: >-
  The registry itself may work. The daily job failed, often because the API or the registry was down
  at that time, or because a workload has an invalid image name. The condition stays until a later job
  succeeds or the failed jobs are removed.
next_steps:
  - text: Find the failed pruner pod and read its log.
    command: oc get jobs,pods -n openshift-image-registry
  - text: When the cause is gone, delete the failed image-pruner jobs or wait for the next run.
    changes: true
# Seen in https://github.com/openshift/hypershift/pull/2481
# Seen in https://github.com/crc-org/crc/issues/2186
examples:
  fires:
    - message: 'ImagePrunerDegraded: Job has reached the specified backoff limit'
  quiet:
    - message: 'Job has reached the specified backoff limit'
