id: ci-lease-unavailable
title: No lease or pooled cluster was free
severity: error
grace: 10m
confidence: high
summary: "{subject} got no lease on a cloud account or cluster"
match:
  signature:
    patterns:
      - 'failed to acquire lease|cluster claim to become ready'
    on: [Step]
    shared: no lease
explanation: >-
  Jobs share a limited number of slices of each cloud account, and none came free in time. Nothing
  was installed or tested.
next_steps:
  - text: Run the job again. If other jobs fail alike at the same time, tell those who run the CI system.
references:
  - https://github.com/openshift/ci-tools/blob/main/pkg/steps/lease.go
examples:
  fires:
    - message: 'failed to acquire lease for "aws-quota-slice": resources not found'
  quiet:
    - message: 'Acquired 1 lease(s) for aws-quota-slice'
