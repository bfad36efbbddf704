id: systemd-ordering-cycle
title: systemd drops a unit to break a dependency cycle
severity: warning
grace: 10m
confidence: medium
summary: "systemd drops a unit to break a dependency cycle"
match:
  signature:
    patterns:
      - 'Found ordering cycle on |deleted to break ordering cycle'
    general: true
explanation: >-
  Units are ordered after each other in a circle, so systemd leaves one out, and not always the same
  one. A node may then boot without a mount, its network or the kubelet. The usual cause is an added
  unit or mount that must run before an early target but keeps its default dependencies.
next_steps:
  - text: Read the "Found dependency on" lines of that boot, and find the unit that you added.
  - text: Correct its After= and Before=. An early unit needs DefaultDependencies=no, and a network mount _netdev.
    changes: true
# Seen in https://github.com/coreos/fedora-coreos-tracker/issues/1298
# Seen in https://github.com/systemd/systemd/issues/12231
examples:
  fires:
    - message: 'systemd[1]: local-fs.target: Found ordering cycle on var-data.mount/start'
  quiet:
    - message: 'Reached target Local File Systems.'
