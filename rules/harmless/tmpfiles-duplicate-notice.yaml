id: tmpfiles-duplicate-notice
title: systemd-tmpfiles finds a path listed twice
severity: note
confidence: medium
summary: "This message is harmless by itself: the first entry for the path is used"
match:
  signature:
    patterns:
      - 'Duplicate line for path "[^"]+", ignoring'
    harmless: true
explanation: >-
  On ostree systems, several packages declare the same folders under /var. systemd uses the first
  entry. It matters only if the ignored line is one that you added to change an owner or mode.
next_steps:
  - text: If your own entry has no effect, see which comes first.
    command: systemd-tmpfiles --cat-config
# Seen in https://github.com/coreos/fedora-coreos-tracker/issues/558
examples:
  fires:
    - message: 'systemd-tmpfiles[1205]: [/usr/lib/tmpfiles.d/var.conf:14] Duplicate line for path "/var/log", ignoring.'
  quiet:
    - message: 'systemd-tmpfiles[1205]: Failed to create directory "/var/log"'
