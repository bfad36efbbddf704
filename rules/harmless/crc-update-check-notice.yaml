id: crc-update-check-notice
title: CRC checks for a newer version
severity: note
confidence: medium
summary: "This message is harmless by itself: CRC goes on with the installed version"
match:
  signature:
    patterns:
      - 'Unable to find out if a new version is available'
      - 'A new version \([\d.]+\) has been published on '
    harmless: true
explanation: >-
  CRC looks for a newer release at each start, and goes on whether or not it gets an answer. If image
  pulls fail as well, the host needs a proxy setting.
next_steps:
  - text: If the start fails, read its last lines.
references:
  - https://github.com/crc-org/crc/blob/main/cmd/crc/cmd/start.go
examples:
  fires:
    - message: 'DEBU Unable to find out if a new version is available: Get "https://example.com/release-info.json": context deadline exceeded'
  quiet:
    - message: 'Unable to download the bundle'
