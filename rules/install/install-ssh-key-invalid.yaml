id: install-ssh-key-invalid
title: The SSH key in install-config.yaml is not valid
severity: error
grace: 0m
persistent: true
confidence: high
summary: "The installer refuses the SSH key in install-config.yaml"
match:
  signature:
    patterns:
      - 'sshKey: Invalid value: '
    outranks: [install-config-invalid]
explanation: >-
  sshKey must hold a public key on one line, as in a .pub file. It is usually a private key, a file
  path, a placeholder, or a key that is broken over lines. With fips: true, the key must be RSA or
  ECDSA.
next_steps:
  - text: Check the public key file with ssh-keygen -l -f FILE.
  - text: Put the contents of the .pub file into sshKey. If a private key was pasted and the log was shared, replace that key.
    changes: true
references:
  - https://github.com/openshift/installer/blob/main/pkg/types/validation/installconfig.go
# Seen in https://github.com/openshift/release/pull/18315
examples:
  fires:
    - message: 'FATAL failed to fetch Master Machines: failed to load asset "Install Config": failed to create install config: invalid "install-config.yaml" file: sshKey: Invalid value: "~/.ssh/id_rsa.pub": ssh: no key found'
  quiet:
    - message: 'Loading SSH Key...'
