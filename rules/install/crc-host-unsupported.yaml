id: crc-host-unsupported
title: CRC does not support this host as it is set up
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "CRC does not support this host as it is set up"
match:
  signature:
    patterns:
      - 'CRC is unsupported using WSL2|This version of CRC for AMD64/Intel64 CPUs is unsupported|CRC can only run on AMD64'
      - 'Please update Windows\. Currently \d+ is the minimum|libvirt version \S+ is installed, but \S+ or higher is required'
      - 'NetworkManager cli nmcli was not found in path|VSock registry key (?:for \w+ )?not correctly configured|/dev/vsock is not readable by the current user'
explanation: >-
  A check of the host failed before CRC started. CRC needs the build for the host's own CPU, a recent
  system, and on Linux NetworkManager and libvirt. On Windows it runs natively and not inside WSL. The
  vsock settings are made by the installer and by crc setup.
next_steps:
  - text: See which check fails.
    command: crc setup --check-only
  - text: Install the right build or the missing part, run crc setup, and log in again.
    changes: true
references:
  - https://github.com/crc-org/crc/blob/main/pkg/crc/preflight/preflight_checks_linux.go
examples:
  fires:
    - message: 'CRC is unsupported using WSL2'
  quiet:
    - message: 'INFO Checking if running inside WSL2'
