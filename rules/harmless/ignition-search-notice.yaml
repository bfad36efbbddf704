id: ignition-search-notice
title: Ignition looks for a config in each possible place
severity: note
confidence: medium
summary: "This message is harmless by itself: Ignition found no config in one optional place, and tries the next"
match:
  signature:
    patterns:
      - 'no config (?:dir )?at "/usr/lib/ignition/|no config URL provided'
      - 'failed to fetch config: resource requires networking'
    harmless: true
explanation: >-
  Ignition tries built-in files and the kernel arguments before the platform's user data. It also tries
  once without a network, and then asks for one. Healthy first boots log these lines. It is a fault only
  if the login screen says that no config was provided.
next_steps:
  - text: If the machine does not configure itself, read Ignition's last lines.
    command: journalctl -t ignition --no-pager
references:
  - https://github.com/coreos/ignition/blob/main/internal/providers/system/system.go
  - https://github.com/coreos/ignition/blob/main/internal/resource/url.go
examples:
  fires:
    - message: 'ignition[712]: no config at "/usr/lib/ignition/user.ign"'
    - message: 'ignition[712]: failed to fetch config: resource requires networking'
  quiet:
    - message: 'ignition[712]: failed to fetch config: resource not found'
