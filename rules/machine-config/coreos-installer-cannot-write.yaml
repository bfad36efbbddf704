id: coreos-installer-cannot-write
title: coreos-installer cannot fetch or write the image
severity: error
grace: 10m
confidence: medium
summary: "coreos-installer cannot fetch or write the image"
match:
  signature:
    patterns:
      - 'image fetch failed: .*|stream metadata fetch from \S+ failed|Error: decoding and writing image'
      - 'udevd socket missing; are we running in a container|Failed to start (?:\S+ - )?CoreOS Installer'
    general: true
explanation: >-
  The lines under "Caused by" give the reason. Usually the image or Ignition URL is wrong or not
  reachable from the live system, the download was cut short, or the target is not a whole, large
  enough disk. In a container, coreos-installer needs /dev and /run/udev mounted.
next_steps:
  - text: In the live system, read the log, then try each URL with curl and check the disk with lsblk.
    command: journalctl -u coreos-installer
references:
  - https://github.com/coreos/coreos-installer/blob/main/src/source.rs
examples:
  fires:
    - message: 'Error: image fetch failed: 404 Not Found'
  quiet:
    - message: 'Read disk 849.8 MiB/849.8 MiB (100%)'
