id: image-digest-mismatch
title: Image data does not match its digest
severity: error
grace: 10m
confidence: medium
summary: "The image data that arrived does not match its digest"
match:
  signature:
    patterns:
      - 'Digest did not match, expected sha256:'
      - 'anifest does not match (?:provided|selected) manifest digest'
    outranks: [image-pull-failed]
explanation: >-
  A layer or manifest was changed or cut short on the way, or is damaged in the registry. A caching
  proxy or virus scanner, a full or faulty registry disk, or a mirror that converted the manifest is
  the usual cause.
next_steps:
  - text: Pull the same image from another network, to tell the registry from the path to it.
  - text: If the registry's copy is damaged, delete it there and mirror the image again with its digests preserved.
    changes: true
references:
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/image/v5/copy/digesting_reader.go
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/image/v5/internal/image/unparsed.go
examples:
  fires:
    - message: 'writing blob: happened during read: Digest did not match, expected sha256:0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b, got sha256:ffff'
  quiet:
    - message: 'Copying blob sha256:0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b'
