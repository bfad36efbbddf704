id: connection-closed
title: The other side closes the connection
severity: error
grace: 10m
confidence: medium
summary: "{subject} is cut off by {target} before it has an answer"
match:
  signature:
    classes: [reset]
    general: true
explanation: >-
  The connection was made, and then closed or reset. The server crashed or restarted, a load
  balancer in front of it has no healthy backend, or a proxy or firewall on the way ended the
  connection. Once is usually harmless.
next_steps:
  - text: See whether {target} restarted at that time, and what it logged.
  - text: If a load balancer or proxy stands between, check its backends and its idle timeout, and try the backend directly.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go
examples:
  fires:
    - message: 'read tcp 192.0.2.4:5123->192.0.2.9:443: read: connection reset by peer'
    - message: 'Get "https://shop.example.com/v1": EOF'
  quiet:
    - message: 'dial tcp 192.0.2.9:443: connect: connection refused'
