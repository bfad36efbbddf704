id: boot-image-wrong
title: The bootstrap machine booted from the wrong image
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} cannot switch to the node image: it booted from another operating system than this release expects"
match:
  signature:
    patterns:
      - 'Expected single docker ref, found'
explanation: >-
  node-image-pull expects no container image in the ostree repository besides the one that it
  pulled. A recent Fedora CoreOS boot image brings one of its own.
next_steps:
  - text: See which boot image this installer expects.
    command: openshift-install coreos print-stream-json
  - text: Boot the machine from that image.
    changes: true
# Seen in https://github.com/okd-project/okd/issues/2222
examples:
  fires:
    - message: 'node-image-pull.sh[2100]: Expected single docker ref, found:'
  quiet:
    - message: 'node-image-pull.sh[2100]: Checking out node image content'
