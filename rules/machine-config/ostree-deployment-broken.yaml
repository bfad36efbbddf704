id: ostree-deployment-broken
title: A staged OS deployment was not finalised, or ostree's state is damaged
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot finalise or read an OS deployment"
match:
  signature:
    patterns:
      - 'ostree-finalize-staged\.service(?: failed on previous boot|: Failed with result)|Failed to finalize previous deployment'
      - 'Corrupted \w+ object; checksum expected=|No such metadata object [0-9a-f]+\.'
      - 'Unexpected state: /run/ostree-booted found|Couldn''t find specified OSTree root'
explanation: >-
  ostree writes the boot entry of a new OS while the node shuts down. If that fails, the node boots its
  old OS again. Usual causes are a full or unmounted /boot, a timeout on a slow disk, or a hard reset.
  Missing or corrupted objects mean that the repository on the disk is damaged.
next_steps:
  - text: On the node, read what happened at the last shutdown.
    command: sudo journalctl -b -1 -u ostree-finalize-staged --no-pager
  - text: Check the repository.
    command: sudo ostree fsck
  - text: Repair the cause that the journal names. If the repository is damaged, replace the node.
    risk: Replacing a node loses its local data, and a control plane node needs the etcd member procedure.
references:
  - https://github.com/ostreedev/ostree/blob/main/src/libostree/ostree-sysroot-deploy.c
  - https://github.com/ostreedev/ostree/blob/main/src/libostree/ostree-sysroot.c
  - https://github.com/ostreedev/ostree/blob/main/src/libostree/ostree-core.c
examples:
  fires:
    - message: 'error: ostree-finalize-staged.service failed on previous boot: Finalizing deployment: Child process exited with code 1'
  quiet:
    - message: 'systemd[1]: Finished OSTree Finalize Staged Deployment.'
