id: dns-forwarding-loop
title: CoreDNS forwards queries to itself
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} stops because its DNS queries come back to it"
match:
  signature:
    patterns:
      - 'Loop \([^)]+\) detected for zone'
explanation: >-
  CoreDNS sent a test query upstream and received it again, so it exits. Usually the node's
  /etc/resolv.conf names a loopback address, such as systemd-resolved's 127.0.0.53. An upstream
  server that forwards back to the cluster does the same.
next_steps:
  - text: Read /etc/resolv.conf on the node, and the forward line of the Corefile.
  - text: Point the forwarder, or the kubelet's resolvConf, at real upstream DNS servers.
    changes: true
references:
  - https://github.com/coredns/coredns/blob/master/plugin/loop/loop.go
examples:
  fires:
    - message: '[FATAL] plugin/loop: Loop (127.0.0.1:41234 -> :53) detected for zone "."'
  quiet:
    - message: 'plugin/reload: Reloading complete'
