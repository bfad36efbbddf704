id: connection-timed-out
title: An address does not answer
severity: error
grace: 10m
confidence: medium
summary: "{subject} gets no answer from {target}"
match:
  signature:
    classes: [timeout]
    general: true
explanation: >-
  Nothing came back in time. Packets are dropped by a firewall, security group or NetworkPolicy, the
  host is down, a route or proxy setting is missing, or the server is overloaded. If connecting
  works and the TLS handshake or large answers stall, suspect the MTU.
next_steps:
  - text: Try {target} with curl -v from the same host or pod, and then from another, to see where the network path ends.
  - text: Check the firewall, security group and network policy rules on the way, and whether this traffic needs the proxy.
references:
  - https://github.com/golang/go/blob/master/src/net/net.go
examples:
  fires:
    - message: 'dial tcp 192.0.2.9:443: i/o timeout'
    - message: 'Error: connect ETIMEDOUT 192.0.2.9:443'
  quiet:
    - message: 'lookup db.example.com on 192.0.2.2:53: read udp 192.0.2.4:5123->192.0.2.2:53: i/o timeout'
