id: image-exceeds-project-limit
title: An image is larger than the project allows
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "An image is larger than the project allows"
match:
  signature:
    patterns:
      - 'refusing to write blob exceeding limit range'
      - 'requested usage of \S+ exceeds the maximum limit per'
explanation: >-
  A LimitRange in the project limits the size of images or the number of tags in an image stream, and
  the internal registry denies the push.
next_steps:
  - text: Read the limits.
    command: oc get limitranges -A -o yaml
  - text: Make the image smaller, remove old tags, or raise the limit.
    changes: true
references:
  - https://github.com/openshift/image-registry/blob/HEAD/pkg/dockerregistry/server/quotarestrictedblobstore.go
examples:
  fires:
    - message: 'refusing to write blob exceeding limit range limits: too large'
    - message: 'requested usage of openshift.io/Image exceeds the maximum limit per openshift.io/Image (2Gi > 1Gi)'
  quiet:
    - message: 'blob written'
