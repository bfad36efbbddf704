id: ci-pod-evicted
title: The build farm evicted a pod
severity: error
grace: 10m
confidence: high
summary: "The build farm evicted the pod of {subject}"
match:
  signature:
    patterns:
      - '\(failed containers: [^)]*\): Evicted'
    on: [Step]
    shared: the build farm evicts a pod
explanation: >-
  A node of the CI system ran short of something, or the step used more disk or memory than it asks
  for.
next_steps:
  - text: Run the job again. If the same step is evicted each time, raise its resource requests.
references:
  - https://github.com/openshift/ci-tools/blob/main/pkg/util/pods.go
examples:
  fires:
    - message: 'the pod ci-op-1/e2e-test failed after 9m (failed containers: ): Evicted The node was low on resource: memory'
  quiet:
    - message: '(failed containers: test): ContainerFailed one or more containers exited'
