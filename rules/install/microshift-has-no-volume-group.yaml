id: microshift-has-no-volume-group
title: MicroShift has no volume group for its storage
severity: warning
grace: 10m
confidence: medium
summary: "MicroShift has no volume group for its storage"
match:
  signature:
    patterns:
      - 'skipping CSI deployment: '
      - 'Multiple volume groups are available, but no configuration file was provided'
    general: true
explanation: >-
  MicroShift's storage driver makes volumes in an LVM volume group. The host has none, has several and
  none was chosen, or lacks the LVM tools. MicroShift runs without the driver, and claims stay
  Pending.
next_steps:
  - text: List the groups and their free space.
    command: sudo vgs
  - text: If you need volumes, provide a group with free space, name it in /etc/microshift/lvmd.yaml, and restart MicroShift.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/pkg/components/storage.go
examples:
  fires:
    - message: 'skipping CSI deployment: No volume groups found'
  quiet:
    - message: 'CSI snapshot controller is disabled'
