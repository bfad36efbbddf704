id: oc-image-is-manifest-list
title: An image has several architectures
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "oc needs to be told which architecture of the image to use"
match:
  signature:
    patterns:
      - 'the image is a manifest list and contains multiple images'
      - 'filtered all images from manifest list'
      - 'use --keep-manifest-list option for image manifest type'
explanation: >-
  The reference is a list with one image for each architecture. The command needs exactly one, or the
  filter matched none. Mirroring only one of them changes the digest, which breaks pulls by the digest
  of the list.
next_steps:
  - text: To inspect or extract, pass --filter-by-os with a listed platform, such as linux/amd64. To mirror, pass --keep-manifest-list.
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/image/info/info.go
examples:
  fires:
    - message: 'error: the image is a manifest list and contains multiple images - use --filter-by-os to select from:'
  quiet:
    - message: 'Manifest List: sha256:0a1b'
