id: image-copy-would-change-digest
title: An image cannot be copied unchanged
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The image must be converted for its destination, which would change its digest or break its signatures"
match:
  signature:
    patterns:
      - 'would require changing layer representation, which we cannot do'
      - 'Manifest list must be converted to type "[^"]+" to be written to destination'
explanation: >-
  The copy must keep the digests or signatures, but the destination needs another format or
  compression. This happens with an old registry that lacks OCI support, and with a signed image that
  is pushed from local storage.
next_steps:
  - text: Check that the destination accepts OCI manifests and indexes.
  - text: Copy straight from registry to registry, with skopeo copy --all --preserve-digests.
    changes: true
references:
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/image/v5/copy/single.go
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/image/v5/copy/multiple.go
examples:
  fires:
    - message: 'Error: Copying this image would require changing layer representation, which we cannot do: "Would invalidate signatures"'
  quiet:
    - message: 'Writing manifest to image destination'
