id: ignition-config-invalid
title: An Ignition config is not valid
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} rejects its Ignition config as not valid"
match:
  signature:
    patterns:
      - '(?:fetch config|acquire config|parse config|referenced config|Ignition failed|ignition\[\d+\]|failed with error|spec v\d failed with error): config is not valid'
      - 'merging configs resulted in an invalid config'
      - 'error at \$\.(?:ignition|storage|systemd|passwd)\b'
      - 'Ignition has failed\. Please ensure your config is valid'
explanation: >-
  Ignition could not use the config, so the machine stops in its first boot. Common causes are a Butane
  or YAML file given in place of the JSON, a URL that returns a web page, base64 data that was cut
  short, or a wrong field. The lines before this one give the place of the mistake.
next_steps:
  - text: Download the config from the address that the machine uses, and validate it.
    command: ignition-validate config.ign
  - text: Correct the config and install the machine again. Ignition runs only in the first boot.
    changes: true
references:
  - https://github.com/coreos/ignition/blob/main/config/shared/errors/errors.go
  - https://github.com/coreos/fedora-coreos-config/blob/testing-devel/overlay.d/05core/usr/lib/dracut/modules.d/99emergency-shell-setup/emergency-shell.sh
examples:
  fires:
    - message: 'ignition[712]: failed to fetch config: config is not valid'
    - message: 'error at $.storage.files.0.path, line 1 col 88: path not absolute'
  quiet:
    - message: 'ignition[712]: Ignition finished successfully'
