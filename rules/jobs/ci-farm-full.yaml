id: ci-farm-full
title: The build farm had no room for a pod
severity: error
grace: 10m
confidence: high
summary: "The build farm had no node for the pod of {subject}"
match:
  signature:
    patterns:
      - 'pod has not been scheduled|\d+/\d+ nodes are available'
    on: [Step]
    shared: the build farm is full
    outranks: [ci-pod-not-started]
explanation: >-
  These nodes belong to the CI system, and not to the tested cluster. The step never ran, so the job
  says nothing of the product.
next_steps:
  - text: Run the job again. If other jobs fail alike at the same time, tell those who run the CI system.
references:
  - https://github.com/openshift/ci-tools/blob/main/pkg/util/pods.go
examples:
  fires:
    - message: 'pod pending for more than 1h0m0s: pod has not been scheduled in 1h0m0s'
  quiet:
    - message: 'the pod ci-op-1/e2e-test failed after 9s'
