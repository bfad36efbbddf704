id: mirroring-incomplete
title: Some images were not mirrored
severity: error
grace: 10m
confidence: medium
summary: "Some images could not be mirrored"
match:
  signature:
    patterns:
      - 'one or more errors occurred while uploading images'
      - 'some errors occurred during the mirroring'
      - 'error mirroring image \S'
      - 'unable to push manifest to \S'
      - 'unable to (?:upload blob|copy layer) sha256:'
      - 'unable to retrieve source image \S'
      - 'error checking push permissions for'
      - 'images necessary for mirroring are not available in the cache'
    general: true
explanation: >-
  At least one image was not copied, so the mirror is incomplete. The error of each image says whether
  the source or the target failed. The usual causes are an auth file that lacks one of the two
  registries, a target repository that is missing or full, and timeouts. A second run skips what is
  already there.
next_steps:
  - text: Read the first error of a single image. oc-mirror v2 saves them under working-dir/logs.
  - text: Fix that and run the same command again. After timeouts, copy fewer images at once.
    changes: true
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/image/mirror/mirror.go
  - https://github.com/openshift/oc-mirror/blob/main/internal/pkg/batch/common.go
examples:
  fires:
    - message: 'error: one or more errors occurred while uploading images'
    - message: '[ERROR]  : [Executor] [Worker] some errors occurred during the mirroring.'
  quiet:
    - message: 'info: Mirroring completed in 4m2s (31MB/s)'
