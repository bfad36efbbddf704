id: crc-setup-incomplete
title: The host is not set up for CRC
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "The host is not fully set up for CRC"
match:
  signature:
    patterns:
      - 'Preflight checks failed during .crc start'
      - 'run ''crc setup'' to (?:complete the setup|download the default bundle)'
      - 'is not part of the libvirt group'
      - 'in the ''(?:crc-users|Hyper-v Administrators)'' group'
      - 'executable is not cached'
      - 'crc should (?:not be run as root|be run in a shell without administrator rights)'
      - 'libvirt ''crc'' network definition is incorrect'
      - 'No active \(running\) libvirtd systemd unit'
explanation: >-
  crc setup has not been run for this version and user, or its changes are not in effect yet. A new
  group membership needs a new login or a reboot. Run both crc setup and crc start as your ordinary
  user, not as root or administrator.
next_steps:
  - text: See which check fails.
    command: crc setup --check-only
  - text: Run the setup as your ordinary user, then log out and in again.
    command: crc setup
    changes: true
references:
  - https://github.com/crc-org/crc/blob/main/cmd/crc/cmd/start.go
  - https://github.com/crc-org/crc/blob/main/pkg/crc/preflight/preflight_checks_linux.go
examples:
  fires:
    - message: 'Preflight checks failed during `crc start`, please try to run `crc setup` first in case you haven''t done so yet'
  quiet:
    - message: 'Your system is correctly setup for using CRC. Use ''crc start'' to start the instance'
