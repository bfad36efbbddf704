id: registry-lacks-image
title: A registry does not have an image
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} asks a registry for an image that it does not have"
match:
  signature:
    classes: [image-unknown]
    general: true
explanation: >-
  The registry answered, and has no such repository, tag or digest. The name is wrong, the image was
  pruned, or it was never mirrored.
next_steps:
  - text: Check the reference with skopeo inspect or oc image info, and list the tags that exist.
references:
  - https://github.com/distribution/distribution/blob/main/registry/api/errcode/register.go
examples:
  fires:
    - message: 'error: unable to read image registry.example.com/web:1: manifest unknown'
  quiet:
    - message: 'unauthorized: authentication required'
