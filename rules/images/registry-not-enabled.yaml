id: registry-not-enabled
title: A build has no internal registry to push to
severity: error
grace: 10m
confidence: medium
summary: "A build cannot use its image stream, or the internal registry is not enabled"
match:
  signature:
    patterns:
      - 'integrated container image registry is not configured'
      - 'Output image could not be resolved'
      - '\bInvalidOutputReference\b'
    general: true
explanation: >-
  A build that writes to an image stream needs that stream and the internal registry. On bare metal,
  vSphere and platform none, the registry is Removed after the install until it is given storage. The
  build stays New meanwhile.
next_steps:
  - text: Read managementState and storage.
    command: oc get configs.imageregistry.operator.openshift.io cluster -o yaml
  - text: Check that the output image stream exists in the build's namespace.
    command: oc get imagestreams
  - text: Give the registry storage and set it to Managed, or create the missing image stream.
    changes: true
references:
  - https://github.com/openshift/openshift-controller-manager/blob/master/pkg/build/controller/build/build_controller.go
examples:
  fires:
    - message: 'an image stream cannot be used as build output because the integrated container image registry is not configured'
    - message: 'web-1   Source   Git   New (InvalidOutputReference)'
  quiet:
    - message: 'Push successful'
