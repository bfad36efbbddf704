id: coreos-installer-routine-notice
title: coreos-installer notes an old command name or a skipped check
severity: note
confidence: medium
summary: "This message is harmless by itself: the command goes on as requested"
match:
  signature:
    patterns:
      - '.iso (?:embed|show|remove). is deprecated; use .iso ignition '
      - 'Signature not found; skipping verification as requested'
    harmless: true
explanation: >-
  The old command names still work. With --insecure, an image without a signature file is written
  unverified, so compare its checksum yourself. A failed install ends with "Error: install failed".
next_steps:
  - text: Check that the output ends with "Install complete."
references:
  - https://github.com/coreos/coreos-installer/blob/main/src/download.rs
examples:
  fires:
    - message: 'Signature not found; skipping verification as requested'
  quiet:
    - message: 'Error: --insecure not specified and signature not found'
