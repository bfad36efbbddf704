id: tls-client-rejects-certificate
title: A client rejects this server's certificate
severity: warning
grace: 10m
confidence: medium
summary: "{subject} reports that a client does not trust its certificate"
match:
  signature:
    patterns:
      - 'http: TLS handshake error from \S+ remote error: tls: (?:bad certificate|unknown certificate|expired certificate)'
    general: true
explanation: >-
  The client at the address in the line broke off because it does not accept this server's
  certificate. From a router's address, it is often a browser that does not know the ingress CA,
  which does no harm. From the API server or Prometheus, the CA bundle of a webhook or
  ServiceMonitor does not match the serving certificate, or that has expired.
next_steps:
  - text: Find the client by its address, and read its own x509 error.
    command: oc get pods -A -o wide
  - text: Compare the issuer, names and dates of the serving certificate with the CA that the client uses.
references:
  - https://github.com/golang/go/blob/master/src/net/http/server.go
examples:
  fires:
    - message: 'http: TLS handshake error from 192.0.2.5:41234: remote error: tls: bad certificate'
  quiet:
    - message: 'http: TLS handshake error from 192.0.2.5:41234: EOF'
