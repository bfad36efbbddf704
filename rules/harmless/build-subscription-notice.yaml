id: build-subscription-notice
title: dnf notes that the container has no subscription
severity: note
confidence: medium
summary: "This message is harmless by itself: UBI repositories work without a subscription"
match:
  signature:
    patterns:
      - 'Unable to read consumer identity'
      - 'This system is not registered (?:with an entitlement server|to Red Hat Subscription Management)'
      - 'Found 0 entitlement certificates'
    harmless: true
explanation: >-
  dnf prints this in every UBI container without an entitlement. It matters only if a package is not
  found afterwards, because that package is in a RHEL repository.
next_steps:
  - text: If the installation fails, read the error that follows.
# Seen in https://github.com/RedHatQE/ocp-gitlab-runner/issues/22
# Seen in https://github.com/docker/metadata-action/issues/68
examples:
  fires:
    - message: 'Unable to read consumer identity'
    - message: 'This system is not registered with an entitlement server'
    - message: 'librhsm-WARNING **: 14:16:08.764: Found 0 entitlement certificates'
  quiet:
    - message: 'Error: Unable to find a match: gcc'
