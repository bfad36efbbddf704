id: zincati-cannot-update
title: Fedora CoreOS's update agent fails
severity: warning
grace: 10m
confidence: medium
summary: "Fedora CoreOS's update agent fails"
match:
  signature:
    patterns:
      - 'failed to check Cincinnati for updates.*|failed to (?:validate agent identity configuration|introspect OS base architecture)'
      - 'Staged deployment already unlocked'
    general: true
explanation: >-
  Zincati updates standalone Fedora CoreOS hosts. It cannot reach its update service, does not
  recognise a custom OS image, or met a deployment that was staged by hand. An occasional server error
  passes. OKD nodes are updated by the machine config operator and do not need Zincati.
next_steps:
  - text: See whether it fails every time.
    command: journalctl -b -u zincati
  - text: On a standalone host, check DNS and proxy, or remove the staged deployment with rpm-ostree cleanup -p and restart Zincati.
    changes: true
# Seen in https://github.com/okd-project/okd/issues/219
# Seen in https://github.com/coreos/fedora-coreos-tracker/issues/1388
# Seen in https://github.com/coreos/rpm-ostree/issues/4861
examples:
  fires:
    - message: 'zincati[917]: [ERROR zincati::cincinnati] failed to check Cincinnati for updates: server-side error, code 502: (unknown/generic server error)'
  quiet:
    - message: 'reached steady state, periodically polling for updates'
