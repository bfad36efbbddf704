id: ignition-cannot-apply
title: Ignition cannot create a disk layout or a file
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot create the disks or files of its Ignition config"
match:
  signature:
    patterns:
      - 'create partitions failed: |Ignition failed: failed to create (?:files|filesystems|raids|luks|units|users/groups)'
      - 'failed to wait on (?:disks|filesystems|raids|luks) devs: '
      - 'partition \d+ didn''t match: |refusing to (?:wipe|operate on directly) active disk'
      - 'exists (?:there already|at that path) and overwrite is false'
explanation: >-
  The config was read, but it does not fit this machine. Usually it names a device that does not exist
  here, a partition that does not fit or differs from one on the disk, or a file that exists without
  overwrite set to true. Names such as /dev/sdb can change between boots.
next_steps:
  - text: In the emergency shell, read the whole error, and compare it with lsblk.
    command: journalctl -t ignition --no-pager
  - text: Correct the config, with /dev/disk/by-path or by-id names for disks, and install the machine again.
    risk: Installing, wipeTable and wipeFilesystem erase the disks that they name.
references:
  - https://github.com/coreos/ignition/blob/main/internal/exec/stages/disks/partitions.go
  - https://github.com/coreos/ignition/blob/main/internal/exec/stages/disks/disks.go
  - https://github.com/coreos/ignition/blob/main/internal/exec/stages/files/filesystemEntries.go
examples:
  fires:
    - message: 'ignition[901]: Ignition failed: create partitions failed: failed to wait on disks devs: device unit dev-sdb.device timeout'
    - message: 'error creating file "/sysroot/etc/chrony.conf": A file exists there already and overwrite is false'
  quiet:
    - message: 'ignition[901]: disks: disks passed'
