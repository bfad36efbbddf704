id: oc-new-app-finds-no-image
title: oc new-app cannot choose an image
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "oc new-app cannot tell which image or template to use"
match:
  signature:
    patterns:
      - 'unable to locate any (?:images|local docker images|templates)[a-z ,]* with name'
      - 'only a partial match was found for'
      - 'multiple images or templates matched'
      - 'No language matched the source repository'
explanation: >-
  The name matches no image stream, template or image, or it matches several. The tag may not exist,
  the sample image streams may not be installed, or the registry needs credentials. For a source
  repository, oc found no file that shows its language.
next_steps:
  - text: List the builder images and their tags.
    command: oc get imagestreams -n openshift
  - text: Name the image with --image-stream or --image. For source code, use BUILDER~REPOSITORY, with --context-dir if it is in a subfolder.
    changes: true
references:
  - https://github.com/openshift/oc/blob/main/pkg/helpers/newapp/app/errors.go
examples:
  fires:
    - message: 'error: unable to locate any images in image streams, local docker images with name "nodejs:8"'
  quiet:
    - message: '--> Found image 0a1b2c3 in image stream "openshift/nodejs"'
