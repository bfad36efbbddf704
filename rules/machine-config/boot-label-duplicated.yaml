id: boot-label-duplicated
title: More than one disk has a file system labelled boot
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} sees more than one file system with the label of its boot disk"
match:
  signature:
    patterns:
      - 'System has (?:[2-9]|\d\d+) devices with a filesystem labeled'
      - 'detected other devices with a filesystem labeled .boot'
explanation: >-
  CoreOS finds its boot file system by label, and refuses to guess between several. Usually another disk
  holds an earlier install. With SAN storage, one disk is seen through several paths because multipath
  is not enabled.
next_steps:
  - text: List the disks with their labels and WWNs. The same WWN means the same disk.
    command: lsblk -o NAME,LABEL,SIZE,WWN
  - text: >-
      For one disk with several paths, install with rd.multipath=default and the other documented
      multipath arguments.
    changes: true
  - text: For an old install on a different disk, detach or wipe that disk, and install again.
    risk: Wiping destroys the data on that disk.
references:
  - https://github.com/coreos/coreos-installer/blob/main/src/bin/rdcore/unique_fs.rs
  - https://github.com/coreos/coreos-installer/blob/main/src/install.rs
examples:
  fires:
    - message: 'Error: System has 2 devices with a filesystem labeled ''boot'': ["/dev/sdb3", "/dev/sda3"]'
  quiet:
    - message: 'Install complete.'
