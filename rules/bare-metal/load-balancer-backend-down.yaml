id: load-balancer-backend-down
title: HAProxy finds a backend server down
severity: warning
grace: 10m
confidence: medium
summary: "HAProxy's health check fails for a server behind it"
match:
  signature:
    patterns:
      - 'Server \S+ is DOWN, reason: Layer[467] '
      - '(?:backend|proxy) \S+ has no server available'
    general: true
explanation: >-
  The load balancer works, but the server behind it does not answer its check. That is normal for
  machines that are still installing or rebooting, for the bootstrap machine after bootstrap, and on
  ports 80 and 443 for nodes without a router pod. "No server available" means that all are down, so
  clients get EOF or a 503.
next_steps:
  - text: From the load balancer, connect to that server and port. For port 6443, ask for /readyz.
  - text: If it refuses, see on that machine whether the service runs.
    command: sudo crictl ps -a
  - text: Correct the addresses in haproxy.cfg, or open the port in the firewall.
    changes: true
references:
  - https://github.com/haproxy/haproxy/blob/master/src/server.c
  - https://github.com/haproxy/haproxy/blob/master/src/backend.c
examples:
  fires:
    - message: 'Server api/master-0 is DOWN, reason: Layer4 connection problem, info: "Connection refused", check duration: 0ms. 2 active and 0 backup servers left.'
    - message: 'haproxy[901]: backend machine-config has no server available!'
  quiet:
    - message: 'Server api/master-0 is UP, reason: Layer4 check passed, check duration: 0ms.'
