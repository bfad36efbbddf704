id: systemd-unit-invalid
title: systemd refuses a unit file
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} reports that systemd refuses a unit file"
match:
  signature:
    patterns:
      - 'has a bad unit file setting|Loaded: bad-setting'
      - 'has more than one ExecStart=? setting|Where= setting doesn''t match unit name'
explanation: >-
  The unit or one of its drop-ins is invalid, so it is never started. A second ExecStart comes from a
  file that was appended to twice, or a drop-in that does not first clear it with an empty ExecStart=.
  A mount unit must be named after its path, as systemd-escape --path prints it.
next_steps:
  - text: Read the whole unit with systemctl cat, and check it with systemd-analyze verify.
  - text: Correct the file, on a cluster node through its MachineConfig, and run systemctl daemon-reload.
    changes: true
references:
  - https://github.com/systemd/systemd/blob/main/src/core/service.c
# Seen in https://github.com/openshift/microshift/pull/109
examples:
  fires:
    - message: 'Failed to start microshift.service: Unit microshift.service has a bad unit file setting.'
  quiet:
    - message: 'Loaded: loaded (/etc/systemd/system/example.service; enabled)'
