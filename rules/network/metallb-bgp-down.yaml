id: metallb-bgp-down
title: MetalLB has no BGP session with its peer
severity: error
grace: 10m
confidence: medium
summary: "MetalLB has no BGP session with its peer"
match:
  signature:
    patterns:
      - 'BGP session down'
      - 'unexpected peer ASN \d+, want'
    general: true
explanation: >-
  Without the session, the router does not learn the Services' addresses. The ASNs or the password
  differ from the router's, the router does not list the node as a neighbor, or TCP port 179 is blocked.
next_steps:
  - text: Compare the BGPPeer with the router's settings.
    command: oc get bgppeers -A -o yaml
references:
  - https://github.com/metallb/metallb/blob/HEAD/internal/bgp/native/native.go
examples:
  fires:
    - message: '{"level":"error","msg":"BGP session down"}'
    - message: 'unexpected peer ASN 64500, want 64501'
  quiet:
    - message: 'BGP session established'
