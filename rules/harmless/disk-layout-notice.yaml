id: disk-layout-notice
title: The kernel remarks on a disk's partition table
severity: note
confidence: medium
summary: "This message is harmless by itself: the kernel remarks on the layout of a working disk"
match:
  signature:
    patterns:
      - 'GPT:(?:Primary header thinks Alt\. header is|Alternate GPT header) not at the end of the disk|GPT: Use GNU Parted to correct GPT errors'
    harmless: true
explanation: >-
  A disk image that is written to a larger disk has its backup partition table in the middle, until
  CoreOS grows the root partition in the first boot. If the GPT lines return after you grow a disk, the
  new space is not in use yet.
next_steps:
  - text: If space is short, compare the sizes of the disk and its partitions.
    command: lsblk
references:
  - https://github.com/torvalds/linux/blob/master/block/partitions/efi.c
examples:
  fires:
    - message: 'kernel: GPT:Primary header thinks Alt. header is not at the end of the disk.'
  quiet:
    - message: 'kernel: XFS (sda4): Unmount and run xfs_repair'
