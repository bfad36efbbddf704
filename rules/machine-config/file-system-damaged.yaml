id: file-system-damaged
title: A file system or a disk of a node is damaged
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} has a damaged file system or a failing disk"
match:
  signature:
    patterns:
      - 'XFS \(\S+\): (?:Metadata (?:corruption|CRC error) detected|Corruption detected|Unmount and run xfs_repair)'
      - '(?:I/O|critical medium) error, dev (?:[sv]d|xvd|nvme|dm-)'
explanation: >-
  The kernel could not read or write a disk, or found damaged XFS metadata on it. Usual causes are lost
  paths to the storage, a volume that was detached while in use, a power cut or a failing disk. The
  device can be the node's own disk or a persistent volume.
next_steps:
  - text: On the node, see what the device holds.
    command: lsblk -f
  - text: Check the disk or the storage system for errors at that time.
  - text: >-
      Repair the storage first. Then take a snapshot, and run xfs_repair on the unmounted file system.
      Replace a node whose root disk is damaged.
    risk: A repair can discard damaged files.
references:
  - https://github.com/torvalds/linux/blob/master/fs/xfs/xfs_error.c
  - https://github.com/torvalds/linux/blob/master/block/blk-mq.c
examples:
  fires:
    - message: 'kernel: XFS (sda4): Corruption detected. Unmount and run xfs_repair'
  quiet:
    - message: 'kernel: XFS (sda4): Ending clean mount'
