id: coreos-installer-image-wrong
title: coreos-installer was given the wrong kind of image, or an incomplete one
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "coreos-installer was given the wrong kind of image, or an incomplete one"
match:
  signature:
    patterns:
      - 'couldn''t find boot device for /dev/'
      - 'ISO image is incomplete|no primary volume descriptor found in ISO|not a CoreOS live initramfs image|No karg embed areas found'
      - 'This (?:OS|ISO) image does not support (?:customizing|extracting)|cannot perform offline install; metadata missing'
explanation: >-
  The install command writes the metal raw image, and not an ISO or a cloud image. With the wrong one,
  the disk has no boot partition afterwards. The iso and pxe commands need a complete live image that
  is new enough for the option.
next_steps:
  - text: Check the file's kind and checksum against the stream.
    command: openshift-install coreos print-stream-json
  - text: Use the metal image, or metal4k for 4K sectors. When booted from the live ISO, leave out --image-url and --image-file.
    changes: true
references:
  - https://github.com/coreos/coreos-installer/blob/main/src/blockdev.rs
# Seen in https://github.com/coreos/coreos-installer/issues/165
examples:
  fires:
    - message: 'Error: couldn''t find boot device for /dev/sda'
  quiet:
    - message: 'Install complete.'
