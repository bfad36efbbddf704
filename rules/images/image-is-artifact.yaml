id: image-is-artifact
title: The reference names an OCI artifact and not a container image
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The reference names an OCI artifact and not a container image"
match:
  signature:
    patterns:
      - 'unsupported image-specific operation on artifact with type'
explanation: >-
  The registry holds a Helm chart, a signature or another artifact under that name. It has no root file
  system, so it cannot be run or converted as an image.
next_steps:
  - text: Read the manifest's config.mediaType with skopeo inspect --raw.
  - text: Use the image's own repository and tag, and fetch the artifact with its own tool.
    changes: true
references:
  - https://github.com/openshift/builder/blob/HEAD/vendor/github.com/containers/image/v5/internal/manifest/errors.go
examples:
  fires:
    - message: 'unsupported image-specific operation on artifact with type "application/vnd.cncf.helm.config.v1+json"'
  quiet:
    - message: 'image pulled'
