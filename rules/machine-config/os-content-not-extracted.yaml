id: os-content-not-extracted
title: The machine-config daemon could not extract the OS image
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that the machine-config daemon could not extract the OS image"
match:
  signature:
    patterns:
      - 'chcon: cannot access ''/run/mco-machine-os-content/.*'
      - 'symlink /var/lib/kubelet/config\.json /run/ostree/auth\.json: file exists'
    general: true
explanation: >-
  The daemon could not prepare an OS update. Older releases copy the OS image into /run, which is in
  memory; if the copy fails, the folder is gone when it is labelled. A link at /run/ostree/auth.json
  that is left from an earlier attempt stops it in the same step. Both are known from OKD releases.
next_steps:
  - text: Find the error before this one in the daemon's log, and check free space in /run on the node.
  - text: Drain and reboot the node, which empties /run. If it comes back, use a release with the fix.
    changes: true
# Seen in https://github.com/okd-project/okd/issues/576
# Seen in https://github.com/okd-project/okd/issues/1608
examples:
  fires:
    - message: 'error running chcon -R -t var_run_t /run/mco-machine-os-content/os-content-1: chcon: cannot access ''/run/mco-machine-os-content/os-content-1'': No such file or directory'
    - message: 'symlink /var/lib/kubelet/config.json /run/ostree/auth.json: file exists'
  quiet:
    - message: 'Running captured: chcon -R -t var_run_t /run/mco-machine-os-content/os-content-1'
