id: bootstrap-pivot-failed
title: The bootstrap machine cannot switch to the release's operating system
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The bootstrap machine cannot switch to the release's operating system"
match:
  signature:
    patterns:
      - 'release-image-pivot\.service: Failed with result|Failed to start (?:\S+ - )?Pivot bootstrap to the OpenShift Release Image'
      - 'bootstrap-pivot\.sh\[\d+\]: error: Remounting /sysroot read-write.*'
      - '(?:bootkube|approve-csr)\.sh: line \d+: oc: command not found'
      - 'spawning /usr/bin/hyperkube: No such file or directory'
explanation: >-
  OKD boots a plain Fedora CoreOS image, which has no oc, kubelet or CRI-O, and must first rebase to
  the release's OS content. That pivot has not happened. Usually the boot image does not match the
  release, the OS image could not be pulled, or the host runs from a read-only live ISO that this
  release cannot pivot.
next_steps:
  - text: On the bootstrap machine, find the first error.
    command: journalctl -b -u release-image -u release-image-pivot -u node-image-pull
  - text: See which boot image this installer expects.
    command: openshift-install coreos print-stream-json
  - text: Boot that image. If it fails too, use a newer OKD release.
    changes: true
# Seen in https://github.com/okd-project/okd/issues/2018
# Seen in https://github.com/okd-project/okd/issues/2041
# Seen in https://github.com/okd-project/okd/issues/848
examples:
  fires:
    - message: '/usr/local/bin/bootkube.sh: line 81: oc: command not found'
    - message: 'systemd[1]: release-image-pivot.service: Failed with result ''exit-code''.'
    - message: 'kubelet.service: Failed at step EXEC spawning /usr/bin/hyperkube: No such file or directory'
    - message: 'bootstrap-pivot.sh[2577]: error: Remounting /sysroot read-write: Permission denied'
  quiet:
    - message: 'Starting Pivot bootstrap to the OpenShift Release Image...'
