id: install-pull-secret-invalid
title: The pull secret in install-config.yaml is not valid
severity: error
grace: 0m
persistent: true
confidence: high
summary: "The installer refuses the pull secret in install-config.yaml"
match:
  signature:
    patterns:
      - 'pullSecret: Invalid value: '
      - 'requires either auth or credsStore'
      - 'Go struct field \S*pullSecret of type string'
    outranks: [install-config-invalid, install-config-unreadable]
explanation: >-
  pullSecret must be one JSON string with an "auths" object, and each registry in it needs an "auth"
  value. It is usually cut short, broken over lines, still a placeholder, or pasted without single
  quotes. The message may repeat the secret, so do not post it in public.
next_steps:
  - text: Check that the downloaded pull secret is valid JSON, for example with jq.
  - text: Paste it into pullSecret on one line, inside single quotes.
    changes: true
references:
  - https://github.com/openshift/installer/blob/main/pkg/validate/validate.go
examples:
  fires:
    - message: 'FATAL failed to fetch Master Machines: failed to load asset "Install Config": failed to create install config: invalid "install-config.yaml" file: pullSecret: Invalid value: "{}": auths required'
  quiet:
    - message: 'Loading Pull Secret...'
