id: systemd-unit-file-notice
title: systemd remarks on a unit file, or skips a unit that does not apply
severity: note
confidence: medium
summary: "This message is harmless by itself: systemd remarks on a unit file and carries on"
match:
  signature:
    patterns:
      - 'references a path below legacy directory /var/run/|Unit uses KillMode=none'
      - 'Configuration file \S+ is marked (?:world-inaccessible|executable)'
      - 'The unit file, source configuration file or drop-ins of \S+ changed on disk'
    harmless: true
explanation: >-
  systemd has loaded the unit, and only remarks on its style or its file mode. "Changed on disk" is
  common after the machine config daemon writes units. It matters only if you edited the unit and expect
  the change before the next reload or boot.
next_steps:
  - text: If a service does not work, see whether its unit has failed.
    command: systemctl list-units --state=failed
references:
  - https://github.com/systemd/systemd/blob/main/src/core/load-fragment.c
# Seen in https://github.com/okd-project/okd/issues/441
examples:
  fires:
    - message: 'systemd[1]: Configuration file /etc/systemd/system/agent.service is marked world-inaccessible. This has no effect as configuration data is accessible via APIs without restrictions. Proceeding anyway.'
    - message: 'Warning: The unit file, source configuration file or drop-ins of kubelet.service changed on disk. Run ''systemctl daemon-reload'' to reload units.'
  quiet:
    - message: 'systemd[1]: kubelet.service: Failed with result ''exit-code''.'
