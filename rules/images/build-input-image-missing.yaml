id: build-input-image-missing
title: A build's base image stream tag has no image
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A build's base image stream tag has no image"
match:
  signature:
    patterns:
      - 'unable to find latest tagged image'
      - 'Referenced image could not be resolved'
explanation: >-
  The tag that the build starts from does not exist yet. Its import failed or has not finished, the
  build that produces it has not run, or the BuildConfig names the wrong tag or namespace.
next_steps:
  - text: Read the tag's import status with oc describe imagestream.
    command: oc get imagestreamtags
  - text: Import or build the image, or correct the reference, and start the build again.
    changes: true
references:
  - https://github.com/openshift/openshift-apiserver/blob/HEAD/pkg/build/apiserver/buildgenerator/generator.go
  - https://github.com/openshift/openshift-controller-manager/blob/HEAD/pkg/build/controller/build/build_controller.go
examples:
  fires:
    - message: 'Error resolving ImageStreamTag ubi:latest in namespace shop: unable to find latest tagged image'
    - message: 'Referenced image could not be resolved'
  quiet:
    - message: 'tagged image found'
