id: assisted-validation-pending
title: The install waits for checks to pass
severity: warning
grace: 10m
confidence: medium
summary: "The assisted or agent-based install is waiting for its checks to pass"
match:
  signature:
    patterns:
      - 'No connectivity to the majority of hosts in the cluster'
      - 'Host couldn''t synchronize with any NTP server'
      - 'Cluster is not ready for install'
      - 'The cluster has hosts that are not ready to install'
      - 'Host cannot be installed due to following failing validation'
      - 'Host has not yet been configured with a default route'
      - 'The cluster currently requires (?:exactly )?\d+ '
    general: true
explanation: >-
  The install starts when all expected hosts have registered and passed their checks. The connectivity
  and NTP checks often fail for the first minutes and then pass. If one stays, a host has not booted
  the image, the hosts cannot reach each other on the machine network, or no NTP server answers.
next_steps:
  - text: Read the latest failing validation of each host. Check that as many hosts have registered as the configuration asks for.
  - text: If the NTP check stays, give the hosts a reachable server with additionalNTPSources. For connectivity, check VLANs, bonds and firewalls.
    changes: true
references:
  - https://github.com/openshift/assisted-service/blob/master/internal/host/validator.go
  - https://github.com/openshift/assisted-service/blob/master/internal/cluster/validator.go
examples:
  fires:
    - message: 'WARNING Host master-1 validation: Host couldn''t synchronize with any NTP server'
  quiet:
    - message: 'Host master-1 validation: Host NTP is synced'
