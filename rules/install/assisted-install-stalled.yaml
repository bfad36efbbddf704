id: assisted-install-stalled
title: A host stopped partway through the install
severity: error
grace: 10m
confidence: medium
summary: "A host stopped making progress in the assisted or agent-based install"
match:
  signature:
    patterns:
      - 'Host failed to install (?:because its installation stage|due to timeout)'
      - 'Host installation stage .{1,60} is (?:taking longer than expected|not progressing)'
      - '[Cc]luster has hosts in error'
      - 'cluster has stopped installing\.\.\. working to recover'
      - 'Cluster installation timeout while finalizing'
      - 'Host has stopped communicating with the installation service'
    general: true
explanation: >-
  A host stayed too long in one stage, or lost contact with the installation service. A host stuck in
  Rebooting or Configuring usually came back with another address or name, or cannot fetch its
  configuration from port 22623. A bootstrap host that waits for the control plane points at the other
  hosts.
next_steps:
  - text: Find the first host that failed in the events of the install, and read its console.
  - text: Log in to that host as core and read its errors.
    command: journalctl -b -p err
references:
  - https://github.com/openshift/assisted-service/blob/master/internal/host/common.go
  - https://github.com/openshift/installer/blob/main/pkg/agent/cluster.go
examples:
  fires:
    - message: 'Host failed to install because its installation stage Configuring took longer than expected 1h0m0s'
  quiet:
    - message: 'Host master-0: reached installation stage Done'
