id: systemd-leftover-process-notice
title: systemd finds a process from a unit's earlier run
severity: note
confidence: medium
summary: "This message is harmless by itself: systemd starts a unit although an older process of it remains"
match:
  signature:
    patterns:
      - 'Found left-over process \d+ \(\S+\) in control group while starting unit'
      - 'This usually indicates unclean termination of a previous run, or service implementation deficiencies'
    harmless: true
explanation: >-
  Helpers such as conmon outlive the service that started them, so systemd finds them when the service
  starts again. It carries on. If the line repeats every few seconds, the service keeps restarting, and
  its own lines say why.
next_steps:
  - text: If it repeats, read that unit's journal with journalctl -b -u and its name.
references:
  - https://github.com/systemd/systemd/blob/main/src/core/unit.c
examples:
  fires:
    - message: 'systemd[1]: crio.service: Found left-over process 2301 (conmon) in control group while starting unit. Ignoring.'
  quiet:
    - message: 'systemd[1]: crio.service: Start request repeated too quickly.'
