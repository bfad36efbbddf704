id: no-route-to-host
title: There is no route to an address
severity: error
grace: 10m
confidence: medium
summary: "{subject} has no route to {target}"
match:
  signature:
    classes: [no-route]
    general: true
explanation: >-
  The host is down or gone, no machine holds this virtual IP, the network has no route or gateway to it, or a firewall rejects the
  port. For a pod's address, the pod no longer exists or its node's network is down. For an IPv6
  address, this network may have IPv4 only.
next_steps:
  - text: Check that {target} is the right address, and that its host is up.
  - text: From the client, run ip route get with that address. On the server, check that the firewall opens the port.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go
examples:
  fires:
    - message: 'dial tcp 192.0.2.9:443: connect: no route to host'
  quiet:
    - message: 'dial tcp 192.0.2.9:443: connect: connection refused'
