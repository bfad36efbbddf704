id: systemd-unit-failed
title: A systemd unit failed
severity: error
grace: 10m
confidence: low
summary: "A systemd unit failed, and its own journal says why"
match:
  signature:
    patterns:
      - '\.(?:service|mount): (?:Failed with result ''[\w-]+''|Start request repeated too quickly|Main process exited, code=\w+, status=[1-9])'
      - 'Failed at step [A-Z_]+ spawning|Job for \S+\.service failed because|A dependency job for \S+ failed|systemd\[1\]: Dependency failed for '
    general: true
explanation: >-
  This is only systemd's report, and the reason is in the unit's lines before it. Status 203/EXEC means
  that the program is missing or may not be run. "Repeated too quickly" means that systemd stopped
  restarting it, and a failed dependency points to another unit.
next_steps:
  - text: On the machine, list the failed units.
    command: systemctl list-units --state=failed
  - text: Read the journal of the unit that failed first, with journalctl -b -u and its name.
references:
  - https://github.com/systemd/systemd/blob/main/src/core/unit.c
  - https://github.com/systemd/systemd/blob/main/src/core/job.c
# Seen in https://github.com/okd-project/okd/issues/97
examples:
  fires:
    - message: 'systemd[1]: kubelet.service: Failed with result ''exit-code''.'
    - message: 'systemd[1]: crio.service: Start request repeated too quickly.'
  quiet:
    - message: 'systemd[1]: Started Kubernetes Kubelet.'
