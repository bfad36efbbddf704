id: s2i-builder-unsuitable
title: The image is not a usable source-to-image builder
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The image is not a usable source-to-image builder"
match:
  signature:
    patterns:
      - 'must specify a user that is numeric and within the range of allowed users'
      - 'assemble user must be numeric and within the range of allowed users'
      - 'failed to install \[assemble'
explanation: >-
  A Source build needs a builder image with assemble and run scripts and a numeric USER other than root.
  An ordinary base image has neither.
next_steps:
  - text: Read the image's User and its io.openshift.s2i.scripts-url label with oc image info.
  - text: Use an S2I builder image, add the scripts and USER 1001 to yours, or use the Docker strategy.
    changes: true
references:
  - https://github.com/openshift/builder/blob/HEAD/vendor/github.com/openshift/source-to-image/pkg/errors/errors.go
# Seen in https://github.com/openshift/source-to-image/issues/981
examples:
  fires:
    - message: 'error: image "example.com/base" must specify a user that is numeric and within the range of allowed users'
    - message: 'assemble user must be numeric and within the range of allowed users'
    - message: 'ERROR: An error occurred: failed to install [assemble run]'
  quiet:
    - message: 'assemble finished'
