id: connection-refused
title: Nothing listens at an address
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot connect to {target}: nothing listens there"
match:
  signature:
    classes: [connection-refused]
    general: true
explanation: >-
  The host answered and refused the connection, so the network works. The server is down, is still
  starting, or listens on another port or only on localhost. A Service without ready endpoints and a
  firewall that rejects give the same answer.
next_steps:
  - text: Find out what should listen at {target}, whether it runs, and what its log ends in.
  - text: For a Service, see whether it has endpoints.
    command: oc get endpoints -A
  - text: Compare the port that the client uses with the one that the server listens on, as ss -tlnp shows it.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go
examples:
  fires:
    - message: 'dial tcp 192.0.2.9:5432: connect: connection refused'
    - message: 'Error: connect ECONNREFUSED 192.0.2.9:6379'
  quiet:
    - message: 'dial tcp 192.0.2.9:5432: i/o timeout'
