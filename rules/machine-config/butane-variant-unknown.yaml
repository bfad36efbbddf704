id: butane-variant-unknown
title: Butane does not know the config's variant or version
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "Butane does not know the config's variant or version"
match:
  signature:
    patterns:
      - 'No translator exists for variant \S+ with version'
      - 'error parsing (?:variant; must be specified|version; must be a valid semver)|rhcos variant has been removed'
explanation: >-
  A Butane file starts with a variant and a spec version. For a MachineConfig these are openshift and
  a version that ends in .0, such as 4.16.0, and not the cluster's patch release. A Butane binary does
  not know versions newer than itself.
next_steps:
  - text: Compare the first two lines of the file with the binary.
    command: butane --version
  - text: Correct the version, or use a newer Butane.
    changes: true
references:
  - https://github.com/coreos/butane/blob/main/config/common/errors.go
examples:
  fires:
    - message: 'Error translating config: No translator exists for variant openshift with version 4.16.9'
  quiet:
    - message: 'variant: openshift'
