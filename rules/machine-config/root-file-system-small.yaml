id: root-file-system-small
title: The node's root file system is too small
severity: warning
grace: 10m
confidence: medium
summary: "The node's root file system is too small"
match:
  signature:
    patterns:
      - 'The root filesystem is too small\. It is strongly recommended'
      - 'root partition cannot expand; it is set to fill available space'
explanation: >-
  The root partition grows on first boot only into free space right after it. A partition that the
  config adds, such as /var, starts too early and leaves it no room. Updates and images will fill it.
next_steps:
  - text: Check the layout on the node.
    command: lsblk
  - text: Give the added partition a start_mib that leaves room for the root partition, and install the node again.
    changes: true
references:
  - https://github.com/coreos/fedora-coreos-config/blob/testing-devel/overlay.d/05core/usr/lib/dracut/modules.d/40ignition-ostree/coreos-check-rootfs-size
examples:
  fires:
    - message: 'WARNING: The root filesystem is too small. It is strongly recommended to'
  quiet:
    - message: 'Growing root filesystem'
