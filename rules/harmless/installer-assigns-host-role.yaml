id: installer-assigns-host-role
title: A bare metal host has no role in install-config.yaml
severity: note
confidence: medium
summary: "This message is harmless by itself: the installer chooses the host's role"
match:
  signature:
    patterns:
      - 'Host \S+ hasn''t any role configured'
    harmless: true
explanation: >-
  Hosts without a role fill the control plane first, and then the workers. It matters only if
  particular machines must be the control plane.
next_steps:
  - text: If so, check the role of each entry under platform.baremetal.hosts.
references:
  - https://github.com/openshift/installer/blob/main/pkg/types/baremetal/validation/platform.go
examples:
  fires:
    - message: 'WARNING Host example-0 hasn''t any role configured'
  quiet:
    - message: 'Host example-0 is not reachable'
