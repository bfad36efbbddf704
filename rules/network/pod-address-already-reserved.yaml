id: pod-address-already-reserved
title: The address plugin has a stale or empty configuration
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The address plugin has a stale or empty configuration"
match:
  signature:
    patterns:
      - 'duplicate allocation is not allowed'
      - 'no IP ranges specified'
    outranks: [pod-sandbox-failed]
explanation: >-
  The host-local plugin keeps its reservations in files on the node. One is left from an earlier attempt
  for the same sandbox, or two attachments share a network name. It also fails if its ipam section has
  no range.
next_steps:
  - text: Read the attachments' name and ipam fields.
    command: oc get network-attachment-definitions -A -o yaml
  - text: Give each network its own name and a range, then create the pod again.
    changes: true
references:
  - https://github.com/containernetworking/plugins/blob/HEAD/plugins/ipam/host-local/backend/allocator/allocator.go
  - https://github.com/containernetworking/plugins/blob/HEAD/plugins/ipam/host-local/backend/allocator/config.go
examples:
  fires:
    - message: '192.0.2.7 has been allocated to 1a2b, duplicate allocation is not allowed'
    - message: 'error adding container to network "lan": no IP ranges specified'
  quiet:
    - message: 'address allocated'
