id: crc-keyring-unavailable
title: CRC cannot store the pull secret in the keyring
severity: note
confidence: medium
summary: "This message is harmless by itself: CRC goes on without the keyring"
match:
  signature:
    patterns:
      - 'Cannot add pull secret to keyring'
    harmless: true
explanation: >-
  The login session has no keyring, as is usual over SSH or on a server. CRC uses the pull secret all
  the same, and may ask for it again later.
next_steps:
  - text: If CRC keeps asking for the pull secret, check whether pull-secret-file is set.
    command: crc config view
references:
  - https://github.com/crc-org/crc/blob/main/pkg/crc/cluster/pullsecret.go
examples:
  fires:
    - message: 'WARN Cannot add pull secret to keyring: The name org.freedesktop.secrets was not provided by any .service files'
  quiet:
    - message: 'Failed to update pull secret on the disk'
