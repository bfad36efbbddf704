id: build-not-started
title: A build's pod did not start
severity: error
grace: 10m
confidence: medium
summary: "A build's pod did not start"
match:
  signature:
    patterns:
      - 'timed out waiting for build \S+ to start'
      - 'Failed creating build pod'
    general: true
explanation: >-
  The build stayed New or Pending. Its pod is refused by a quota or LimitRange or cannot be scheduled, a
  Secret is missing, or the output image stream or the internal registry does not exist.
next_steps:
  - text: Read the build's status and the project's events.
    command: oc get builds
references:
  - https://github.com/openshift/openshift-apiserver/blob/HEAD/pkg/build/apiserver/registry/buildconfiginstantiate/rest.go
  - https://github.com/openshift/openshift-controller-manager/blob/HEAD/pkg/build/controller/build/build_controller.go
examples:
  fires:
    - message: 'Error from server (Timeout): timed out waiting for build web-1 to start after 5m0s'
    - message: 'Failed creating build pod: refused'
  quiet:
    - message: 'build web-1 started'
