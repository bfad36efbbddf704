id: ostree-import-notice
title: ostree skips some paths of an image
severity: note
confidence: medium
summary: "This message is harmless by itself: the image is imported without those paths"
match:
  signature:
    patterns:
      - 'Image contains non-ostree compatible file paths: '
    harmless: true
explanation: >-
  The OS image has a few files outside /usr and /etc, left from its build, and ostree does not import
  them. The pull goes on. It matters only in your own layered image, if the named folder holds files
  that you need.
next_steps:
  - text: If the pull fails, read the lines after this one.
# Seen in https://github.com/okd-project/okd/issues/2222
examples:
  fires:
    - message: 'node-image-pull.sh[3522]: Image contains non-ostree compatible file paths: secrets: 2'
  quiet:
    - message: 'error: Importing: Unencapsulating base'
