id: metallb-address-shared
title: Two Services ask MetalLB for the same address
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "Two Services ask MetalLB for the same address"
match:
  signature:
    patterns:
      - 'can''t change sharing key for'
      - 'port (?:TCP|UDP)/\d+ is already in use on'
explanation: >-
  Services may share an address only if they have the same allow-shared-ip annotation, different ports
  and compatible traffic policies.
next_steps:
  - text: Find the Services with that address.
    command: oc get services -A
  - text: Choose another address, or give both the same sharing key and different ports.
    changes: true
references:
  - https://github.com/metallb/metallb/blob/HEAD/internal/allocator/allocator.go
examples:
  fires:
    - message: 'can''t change sharing key for "shop/web", address also in use by shop/api'
    - message: 'port TCP/80 is already in use on "192.0.2.9"'
  quiet:
    - message: 'sharing key accepted'
