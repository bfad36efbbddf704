id: systemd-unit-not-found
title: A systemd unit does not exist on this host
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that a systemd unit does not exist on this host"
match:
  signature:
    patterns:
      - 'Failed to (?:start|restart|reload) \S+\.service: Unit (?:\S+ )?not found'
    general: true
explanation: >-
  A script or driver asked for a service that this operating system does not have. It was written for
  another distribution, where the name differs: open-iscsi is iscsid on CoreOS, for example. Otherwise
  its package is not installed, or the unit was added without systemctl daemon-reload.
next_steps:
  - text: Look for the unit under another name.
    command: systemctl list-unit-files
  - text: Use a version of the program that supports CoreOS, or add the unit with a MachineConfig.
    changes: true
# Seen in https://github.com/kubeflow/kfp-tekton/issues/38
examples:
  fires:
    - message: 'Failed to restart open-iscsi.service: Unit not found.'
  quiet:
    - message: 'Started example.service.'
