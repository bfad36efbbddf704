id: install-ignition-certificates-expired
title: The Ignition files are too old
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "The certificates in the Ignition files have expired"
match:
  signature:
    patterns:
      - 'Bootstrap Ignition-Config Certificate \S+ expired at'
      - 'Bootstrap Ignition Config: \d+ certificates expired'
      - 'Please regenerate ignition configuration files in a new directory'
explanation: >-
  The certificates that the installer generates for the bootstrap last 24 hours. These Ignition files
  are older, or the directory was reused and its hidden state file brought the old certificates back.
  A new cluster cannot start from them.
next_steps:
  - text: Check the age of the .ign files and of .openshift_install_state.json.
  - text: For a cluster that has not been installed yet, generate the files in a new, empty directory and reinstall all machines from them.
    risk: Reinstalling erases the machines, and the new files do not work with an existing cluster.
references:
  - https://github.com/openshift/installer/blob/main/pkg/asset/ignition/bootstrap/common.go
examples:
  fires:
    - message: 'WARNING Bootstrap Ignition-Config Certificate aggregator-ca.crt expired at 2024-01-01T10:00:00Z.'
  quiet:
    - message: 'INFO Consuming Bootstrap Ignition Config from target directory'
