id: ostree-space-exhausted
title: A node has no room for a new OS deployment
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} has no room for the new OS in /boot or /sysroot"
match:
  signature:
    patterns:
      - 'min-free-space-(?:percent|size) \S+ would be exceeded'
      - 'Installing kernel: .*No space left on device'
    outranks: [os-update-failed, os-image-unexpected, disk-full]
explanation: >-
  An OS update keeps the old deployment next to the new one. "Installing kernel" means that the small
  /boot partition is full, often with pinned deployments or kdump images. "min-free-space" means that
  the root disk is nearly full, usually with container images and logs.
next_steps:
  - text: On the node, see which one is full.
    command: df -h /boot /sysroot
  - text: >-
      For /boot, remove the rollback deployment with rpm-ostree cleanup -r. For /sysroot, remove unused
      images or grow the disk.
    risk: Without the rollback deployment, the node cannot boot its previous OS.
references:
  - https://github.com/ostreedev/ostree/blob/main/src/libostree/ostree-repo-commit.c
  - https://github.com/ostreedev/ostree/blob/main/src/libostree/ostree-sysroot-deploy.c
examples:
  fires:
    - message: 'error: Writing content object: min-free-space-percent ''3%'' would be exceeded, at least 4.1 kB requested'
    - message: 'error: Installing kernel: regfile copy: No space left on device'
  quiet:
    - message: 'Copying /etc changes: 12 modified, 0 removed, 80 added'
