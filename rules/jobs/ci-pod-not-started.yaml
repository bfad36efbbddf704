id: ci-pod-not-started
title: The build farm could not start a pod
severity: error
grace: 10m
confidence: high
summary: "The build farm could not start the pod of {subject}: {said}"
match:
  signature:
    patterns:
      - '^\* \S+ \d+x kubelet: '
      - 'pod pending for more than|build didn''t start running within'
    on: [Step]
    shared: the build farm starts no pod
explanation: >-
  The pod's events are of a node of the CI system, and not of the tested cluster. The step never
  ran, so the job says nothing of the product.
next_steps:
  - text: Run the job again. If other jobs fail alike at the same time, tell those who run the CI system.
references:
  - https://github.com/openshift/ci-tools/blob/main/pkg/util/pods.go
examples:
  fires:
    - message: 'pod pending for more than 1h0m0s: containers have not started in 1h0m0s: test'
  quiet:
    - message: 'the pod ci-op-1/e2e-test failed after 9s'
