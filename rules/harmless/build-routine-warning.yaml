id: build-routine-warning
title: A build writes a routine warning
severity: note
confidence: medium
summary: "This message is harmless by itself: the container tools noted how they store or mount an image"
match:
  signature:
    patterns:
      - 'Not using native diff for overlay, this may cause degraded performance'
      - 'Adding transient rw bind mount for /run/secrets/'
    harmless: true
explanation: >-
  These lines appear in builds that succeed, and the first also when CRI-O or Podman starts. They
  describe the storage driver and the subscription files that a build gets. A failed build has its
  error further down.
next_steps:
  - text: If the build failed, read the last lines of its log.
references:
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/storage/drivers/overlay/overlay.go
  - https://github.com/openshift/builder/blob/main/pkg/build/builder/daemonless.go
examples:
  fires:
    - message: 'level=info msg="Not using native diff for overlay, this may cause degraded performance for building images: kernel has CONFIG_OVERLAY_FS_REDIRECT_DIR enabled"'
  quiet:
    - message: '''overlay'' is not supported over overlayfs, a mount_program is required'
