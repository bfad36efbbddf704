id: install-gather-failed
title: The installer could not collect logs
severity: error
grace: 10m
confidence: medium
summary: "The installer could not collect logs after a failure"
match:
  signature:
    patterns:
      - 'Attempted to gather (?:debug logs|ClusterOperator status) after'
      - 'failed to connect to the bootstrap machine'
      - 'failed to create SSH client'
      - 'bootstrap host address and at least one control plane host address'
      - 'Failed to gather VM console logs'
    general: true
explanation: >-
  After a failed install, the installer asks the API for operator status and fetches logs from the
  bootstrap machine over SSH. This message says that the collection failed, and is not the reason for
  the failed install. The bootstrap machine or the API cannot be reached from this host, or the SSH
  key is not loaded.
next_steps:
  - text: Read the other errors in .openshift_install.log, and the console of the bootstrap machine.
  - text: From a host that reaches the machines on port 22, run openshift-install gather bootstrap with --bootstrap, --master and --key.
references:
  - https://github.com/openshift/installer/blob/main/cmd/openshift-install/gather.go
# Seen in https://github.com/okd-project/okd/issues/343
# Seen in https://github.com/openshift/installer/issues/6964
examples:
  fires:
    - message: 'ERROR Attempted to gather debug logs after installation failure: failed to connect to the bootstrap machine: dial tcp 192.0.2.10:22: connect: connection timed out'
  quiet:
    - message: 'INFO Pulling debug logs from the bootstrap machine'
