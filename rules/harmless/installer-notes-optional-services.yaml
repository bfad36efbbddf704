id: installer-notes-optional-services
title: Optional Google Cloud APIs are not enabled
severity: note
confidence: medium
summary: "This message is harmless by itself: only optional Google Cloud APIs are turned off"
match:
  signature:
    patterns:
      - 'the following optional services are not enabled in this project'
    harmless: true
explanation: >-
  The installer does not need these APIs, and goes on. It matters only if you later use a feature that
  depends on one, such as Filestore volumes.
next_steps:
  - text: If the install fails, read the first line of level error or fatal in .openshift_install.log.
references:
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/gcp/validation.go
examples:
  fires:
    - message: 'WARNING the following optional services are not enabled in this project: file.googleapis.com'
  quiet:
    - message: 'the following required services are not enabled in this project: dns.googleapis.com'
