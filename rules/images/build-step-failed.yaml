id: build-step-failed
title: A step of a build fails
severity: error
grace: 10m
confidence: medium
summary: "A command in the Dockerfile or the assemble script of a build failed"
match:
  signature:
    patterns:
      - 'building at STEP "'
      - 'Assemble script failed'
      - 'Docker(?:file)? build strategy has failed'
      - 'Generic Build failure - check logs for details'
    general: true
    outranks: [command-failed]
explanation: >-
  This line only says where the build stopped. The command's own error is above it in the build log. A
  package server that the build cannot reach, a missing file and a step that needs root are common
  causes.
next_steps:
  - text: Find the build, then read its log with oc logs build/NAME.
    command: oc get builds
references:
  - https://github.com/openshift/builder/blob/main/vendor/github.com/containers/buildah/imagebuildah/stage_executor.go
  - https://github.com/openshift/builder/blob/main/pkg/build/builder/util/consts.go
  - https://github.com/openshift/openshift-controller-manager/blob/master/pkg/build/controller/build/build_controller.go
examples:
  fires:
    - message: 'error: build error: building at STEP "RUN /usr/libexec/s2i/assemble": while running runtime: exit status 1'
  quiet:
    - message: 'STEP 3/5: RUN make'
