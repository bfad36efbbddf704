id: build-oci-format-notice
title: A Dockerfile instruction or argument has no effect
severity: note
confidence: medium
summary: "This message is harmless by itself: the build goes on without it"
match:
  signature:
    patterns:
      - '(?:HEALTHCHECK|SHELL|ONBUILD) is not supported for OCI image format'
      - 'one or more build args were not consumed'
    harmless: true
explanation: >-
  The OCI format has no field for these instructions, and Kubernetes uses probes and not HEALTHCHECK. An
  unused build argument is only reported. It matters if a later step needs that shell or argument.
next_steps:
  - text: If a later step fails, build with --format docker or declare the ARG.
references:
  - https://github.com/openshift/builder/blob/HEAD/vendor/github.com/containers/buildah/config.go
  - https://github.com/openshift/builder/blob/HEAD/vendor/github.com/containers/buildah/imagebuildah/executor.go
examples:
  fires:
    - message: 'HEALTHCHECK is not supported for OCI image format and will be ignored'
    - message: '[Warning] one or more build args were not consumed: [VERSION]'
  quiet:
    - message: 'error building at STEP'
