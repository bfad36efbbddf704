id: installer-uses-image-override
title: The installer uses an image that you chose
severity: note
confidence: medium
summary: "This message is harmless by itself: an environment variable tells the installer which image to use"
match:
  signature:
    patterns:
      - 'Found override for (?:[Rr]elease ?[Ii]mage|(?:Bootstrap )?OS Image)'
    harmless: true
explanation: >-
  An OPENSHIFT_INSTALL_..._OVERRIDE variable is set, as is common in test and mirrored installs. It
  matters only if you did not mean to set it, or if the image belongs to another release than the
  installer.
next_steps:
  - text: If the install fails, compare the override with the release that the installer was built for.
    command: openshift-install version
references:
  - https://github.com/openshift/installer/blob/main/pkg/asset/releaseimage/pullspec.go
examples:
  fires:
    - message: 'WARNING Found override for release image. Please be warned, this is not advised'
  quiet:
    - message: 'The bootstrap machine could not find the release image'
