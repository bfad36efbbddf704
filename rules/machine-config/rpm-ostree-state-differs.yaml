id: rpm-ostree-state-differs
title: rpm-ostree is asked for a change that is already made
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that rpm-ostree is asked for a change that is already made"
match:
  signature:
    patterns:
      - 'Package/capability ''[^'']+'' is (?:already|not currently) requested'
      - 'Old and new refs are equal: '
    general: true
explanation: >-
  The package is already layered or already gone, or the node is already on that image. On a cluster
  node, an earlier update was interrupted, or someone ran rpm-ostree by hand. The machine-config
  daemon then fails on the same step each time.
next_steps:
  - text: On the node, compare the deployments and layered packages with its MachineConfig.
    command: rpm-ostree status -v
  - text: Undo the manual change. If an unfinished deployment is pending, remove it with rpm-ostree cleanup -p, and let the daemon retry.
    changes: true
references:
  - https://github.com/coreos/rpm-ostree/blob/main/rust/src/treefile.rs
examples:
  fires:
    - message: 'error: Package/capability ''usbguard'' is already requested'
  quiet:
    - message: 'Staging deployment...done'
