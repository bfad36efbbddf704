id: udev-early-boot-notice
title: udev misses a helper or group at boot
severity: note
confidence: medium
summary: "This message is harmless by itself: udev goes on without it"
match:
  signature:
    patterns:
      - 'failed to execute ''/usr/lib/udev/coreos-disk-contains-fs'''
      - 'systemd-udevd\[\d+\]: (?:\S+ )?[Ss]pecified group ''(?:tty|uucp|kmem|video|audio|lp|disk)'' unknown|\{builtin\}: ''uaccess'' unknown'
    harmless: true
explanation: >-
  Some udev rules name a helper that exists only in the initramfs, or groups that exist only outside
  it. Healthy CoreOS machines log this too. A disk that is really missing shows as a timeout for its
  device.
next_steps:
  - text: If the boot fails, look for the first failed unit.
    command: systemctl --failed
# Seen in https://github.com/openshift/os/issues/755
# Seen in https://github.com/coreos/bugs/issues/658
examples:
  fires:
    - message: 'failed to execute ''/usr/lib/udev/coreos-disk-contains-fs'' ''coreos-disk-contains-fs vda boot'': No such file or directory'
  quiet:
    - message: 'failed to execute ''/usr/lib/udev/scsi_id'''
