id: manifest-refused
title: A registry refuses a manifest
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot push an image: the registry refuses its manifest"
match:
  signature:
    patterns:
      - 'manifest invalid|MANIFEST_INVALID|manifest blob unknown'
explanation: >-
  The registry does not accept this format, such as a manifest list, an OCI media type or schema 1,
  or the manifest names layers or images for other architectures that were not pushed.
next_steps:
  - text: Read the registry's own log, and see the media type with skopeo inspect --raw.
  - text: Copy all architectures, with --keep-manifest-list or skopeo copy --all, or use a registry that supports the format.
references:
  - https://github.com/distribution/distribution/blob/main/registry/api/errcode/register.go
examples:
  fires:
    - message: 'unable to push manifest to registry.example.com/shop/web: manifest invalid'
  quiet:
    - message: 'manifest unknown'
