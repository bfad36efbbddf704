id: version-unsupported
title: A version is outside the supported range
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} asks for a version that is not supported"
match:
  signature:
    patterns:
      - '(?:below|less than|older than) (?:the )?minimum (?:supported|required|version)'
      - 'the (?:minimum|latest) version supported[^\n]{0,40} is'
    general: true
explanation: >-
  The release is too old or too new for the service, operator or tool that is to run it.
next_steps:
  - text: List the versions that it offers, and choose one of those. Where the release is too old, that is a newer release.
references:
  - https://github.com/openshift/hypershift/blob/main/support/supportedversion/version.go
examples:
  fires:
    - message: 'releaseImage is invalid: the minimum version supported for platform AWS is: "4.14.0"'
  quiet:
    - message: 'version 4.16.2 is supported'
