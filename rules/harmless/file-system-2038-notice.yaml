id: file-system-2038-notice
title: The kernel notes a file system's limit on time stamps
severity: note
confidence: medium
summary: "This message is harmless by itself: the file system works, and can store dates up to 2038"
match:
  signature:
    patterns:
      - 'filesystem being (?:re)?mounted at \S+ supports timestamps until 2038'
    harmless: true
explanation: >-
  The kernel states this limit of the on-disk format when it mounts such a file system. Pods with
  subPath mounts can make it appear very often. Nothing is wrong with the disk or the clock.
next_steps:
  - text: If a volume does not mount, read the pod's events.
    command: oc get events -A --field-selector reason=FailedMount
references:
  - https://github.com/torvalds/linux/blob/master/fs/namespace.c
examples:
  fires:
    - message: 'kernel: xfs filesystem being remounted at /sysroot supports timestamps until 2038 (0x7fffffff)'
  quiet:
    - message: 'kernel: XFS (sda4): Unmount and run xfs_repair'
