id: metallb-responder-notice
title: MetalLB starts to answer on an interface
severity: note
confidence: medium
summary: "This message is harmless by itself: the speaker is ready to announce addresses"
match:
  signature:
    patterns:
      - 'created (?:ARP|NDP) responder for interface'
    harmless: true
explanation: >-
  The speaker logs this for each interface, including those of new pods.
next_steps:
  - text: If an address does not answer, check that an L2Advertisement covers its pool.
references:
  - https://github.com/metallb/metallb/blob/HEAD/internal/layer2/announcer.go
examples:
  fires:
    - message: '{"event":"createARPResponder","msg":"created ARP responder for interface"}'
  quiet:
    - message: 'failed to create ARP responder'
