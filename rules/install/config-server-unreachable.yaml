id: config-server-unreachable
title: A machine cannot reach the machine-config server
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot fetch its configuration from {server}"
match:
  signature:
    patterns:
      - 'GET error: Get "?https://(?P<server>\S+:22623)/config/\S+ (?:dial tcp [\d\[]|EOF|net/http|read tcp )'
explanation: >-
  A new machine fetches its configuration through the internal load balancer on port 22623. A refused
  connection means that nothing listens there, EOF that the balancer has no live backend, and a
  timeout that something drops the traffic.
next_steps:
  - text: Check that the api-int load balancer listens on 22623, and leads to the bootstrap and control-plane machines.
  - text: Try it from the machines' network.
    command: curl -kI https://{server}/healthz
  - text: Make the internal API name resolve, and let port 22623 through its load balancer and firewalls.
    changes: true
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/server/api.go
examples:
  fires:
    - kind: Node
      message: 'GET error: Get "https://api-int.shop.example.com:22623/config/master": dial tcp 192.0.2.5:22623: connect: connection refused'
  quiet:
    - kind: Node
      message: 'GET error: Get "https://files.example.com/b.ign": dial tcp 192.0.2.7:443: connect: no route to host'
