id: ostree-sysroot-read-only
title: rpm-ostree cannot change this system
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "rpm-ostree cannot change this system"
match:
  signature:
    patterns:
      - 'Remounting /(?:sysroot|boot) read-write: .*'
      - 'This system was not booted via libostree|Not currently booted into an OSTree system'
explanation: >-
  The command does not run on an installed, writable ostree system. A live ISO or PXE system is
  read-only and cannot be rebased. In a container or a debug pod, the command sees the container and
  not the host.
next_steps:
  - text: Check whether /run/ostree-live exists, which marks a live system.
  - text: Install to disk first. In oc debug node, run chroot /host before the command.
    changes: true
references:
  - https://github.com/ostreedev/ostree/blob/main/src/libostree/ostree-sysroot.c
examples:
  fires:
    - message: 'error: Remounting /sysroot read-write: Permission denied'
  quiet:
    - message: 'Mounted /sysroot.'
