id: tls-probe-closed
title: A client leaves before the TLS handshake ends
severity: note
confidence: medium
summary: "This message is harmless by itself: a client, usually a health check, closed its connection before the TLS handshake"
match:
  signature:
    patterns:
      - 'TLS handshake error from \S+ (?:EOF|(?:read|write) tcp \S+ (?:read|write): connection reset by peer)'
      - 'rejected connection[^\n]*(?:"error":"EOF"|\(error "EOF")'
    harmless: true
explanation: >-
  Something opened the port and closed it again without finishing TLS. TCP health checks of load
  balancers, routers and probes do this at regular intervals. It would matter only if a real client
  at that address fails at the same time. Lines that end in "bad certificate" or "unknown
  certificate" are a different matter.
next_steps:
  - text: If a client does fail, find it by the address in the line, and read its own error.
references:
  - https://github.com/etcd-io/etcd/blob/v3.5.12/server/embed/config_logging.go
# Seen in https://github.com/openshift/cluster-authentication-operator/issues/153
examples:
  fires:
    - message: 'http: TLS handshake error from 192.0.2.5:41234: EOF'
    - message: '{"level":"warn","msg":"rejected connection","remote-addr":"192.0.2.5:41234","server-name":"","error":"EOF"}'
  quiet:
    - message: 'http: TLS handshake error from 192.0.2.5:41234: remote error: tls: bad certificate'
