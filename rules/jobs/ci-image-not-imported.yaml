id: ci-image-not-imported
title: An image or release could not be imported
severity: error
grace: 10m
confidence: high
summary: "An image that the job needs could not be imported: {said}"
match:
  signature:
    patterns:
      - 'failed to wait for importing imagestreamtags|unable to import tag|failed to resolve release'
    on: [Step]
explanation: >-
  ci-operator copies the job's input images and releases before any step runs. One does not exist
  under that name, or the registry did not answer.
next_steps:
  - text: If the image was not found, check its name in the job's configuration, and whether the job that promotes it has run. Otherwise run this job again.
references:
  - https://github.com/openshift/ci-tools/blob/main/pkg/steps/input_image_tag.go
examples:
  fires:
    - message: 'failed to wait for importing imagestreamtags on ci-op-1/pipeline:tools: unable to import tag'
  quiet:
    - message: 'Importing release image latest'
