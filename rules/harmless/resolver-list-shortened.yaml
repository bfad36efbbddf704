id: resolver-list-shortened
title: The kubelet leaves some DNS servers out of a pod
severity: note
confidence: medium
summary: "This message is harmless by itself: a pod gets only the first three DNS servers of its node"
match:
  signature:
    patterns:
      - 'Nameserver limits (?:were )?exceeded'
    harmless: true
explanation: >-
  The node's /etc/resolv.conf lists more than three DNS servers, and the C library uses only three,
  so the kubelet passes on the first three. It matters only if a name resolves through none but a
  later one.
next_steps:
  - text: If names do fail to resolve, check that the three servers in the message know them.
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/network/dns/dns.go
examples:
  fires:
    - message: 'Nameserver limits were exceeded, some nameservers have been omitted, the applied nameserver line is: 192.0.2.1 192.0.2.2 192.0.2.3'
  quiet:
    - message: 'lookup db on 192.0.2.1:53: no such host'
