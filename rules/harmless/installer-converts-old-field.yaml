id: installer-converts-old-field
title: The installer accepts an older field name
severity: note
confidence: medium
summary: "This message is harmless by itself: the installer still accepts the older field"
match:
  signature:
    patterns:
      - 'imageContentSources is deprecated, please use ImageDigestSource'
      - 'platform\.aws\.subnets is deprecated\. Converted to'
    harmless: true
explanation: >-
  The field in install-config.yaml has a newer name, and the installer still honours the old one. It
  matters only when a later release drops the old name.
next_steps:
  - text: Look up the new field before you use a later release.
    command: openshift-install explain installconfig
references:
  - https://github.com/openshift/installer/blob/main/pkg/types/validation/installconfig.go
  - https://github.com/openshift/installer/blob/main/pkg/types/conversion/installconfig.go
examples:
  fires:
    - message: 'WARNING imageContentSources is deprecated, please use ImageDigestSources'
  quiet:
    - message: 'cannot set imageContentSources and imageDigestSources at the same time'
