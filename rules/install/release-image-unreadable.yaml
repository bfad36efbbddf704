id: release-image-unreadable
title: A release image cannot be read
severity: error
grace: 10m
confidence: medium
summary: "oc cannot read the release image or find a tool in it"
match:
  signature:
    patterns:
      - 'unable to retrieve release image info'
      - 'release image could not be read'
      - 'release image did not contain an image-references file'
      - 'does not exist or you don.t have permission to access the repository'
      - 'no image tag "[^"]+" exists in the release image'
      - 'containing the desired command is not available'
    general: true
explanation: >-
  The image is missing, is not a release image, or needs credentials that oc was not given. Official
  release tags end in the architecture, as in 4.16.3-x86_64. A mirrored release still refers to its
  parts by their original names, so oc needs the mirror settings to find them.
next_steps:
  - text: Run oc adm release info on the same reference, and pass the pull secret with -a.
  - text: For a mirrored release, also pass --idms-file, or --icsp-file with an older oc.
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/admin/release/info.go
  - https://github.com/openshift/oc/blob/main/pkg/cli/admin/release/extract_tools.go
examples:
  fires:
    - message: 'error: release image did not contain an image-references file'
  quiet:
    - message: 'Extracted release payload from digest sha256:0a1b'
