id: install-needs-fips-installer
title: A FIPS cluster needs a FIPS installer and host
severity: error
grace: 0m
persistent: true
confidence: high
summary: "The installer cannot create a FIPS cluster from this binary or host"
match:
  signature:
    patterns:
      - 'target cluster is in FIPS mode, '
      - 'use the FIPS-capable installer binary'
    outranks: [install-config-invalid]
explanation: >-
  With fips: true, keys must be generated with validated cryptography. That needs the FIPS-capable
  installer binary, run on a RHEL host that is itself in FIPS mode.
next_steps:
  - text: Check whether the host is in FIPS mode. It prints 1 if so.
    command: cat /proc/sys/crypto/fips_enabled
  - text: Extract openshift-install-fips from the release image and run it on a RHEL host in FIPS mode.
    changes: true
references:
  - https://github.com/openshift/installer/blob/main/pkg/hostcrypt/hostcrypt.go
examples:
  fires:
    - message: 'FATAL failed to fetch Master Machines: failed to load asset "Install Config": failed to create install config: invalid "install-config.yaml" file: fips: Invalid value: true: target cluster is in FIPS mode, enable FIPS mode on the host'
  quiet:
    - message: 'FIPS mode is enabled'
