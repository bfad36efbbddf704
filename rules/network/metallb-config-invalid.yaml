id: metallb-config-invalid
title: MetalLB rejects its configuration
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "MetalLB rejects its configuration"
match:
  signature:
    patterns:
      - 'overlaps with already defined CIDR'
      - 'invalid CIDR "\S+" in pool'
      - 'the specified interfaces used to announce LB IP don''t exist'
    general: true
    outranks: [webhook-denied]
explanation: >-
  Pools must not overlap, each address must be a CIDR or a range, and an L2Advertisement's interfaces
  must exist on the announcing node. MetalLB keeps its last valid configuration or does not announce the
  address.
next_steps:
  - text: Read the pools and advertisements.
    command: oc get ipaddresspools,l2advertisements -A -o yaml
  - text: Correct the entry. Write a single address with /32.
    changes: true
references:
  - https://github.com/metallb/metallb/blob/HEAD/e2etest/webhookstests/webhooks.go
  - https://github.com/metallb/metallb/blob/HEAD/e2etest/pkg/iprange/iprange.go
  - https://github.com/metallb/metallb/blob/HEAD/speaker/layer2_controller.go
examples:
  fires:
    - message: 'CIDR "192.0.2.0/28" in pool "b" overlaps with already defined CIDR "192.0.2.0/24"'
    - message: 'invalid CIDR "192.0.2.9" in pool "b"'
    - message: 'the specified interfaces used to announce LB IP don''t exist'
  quiet:
    - message: 'config reloaded'
