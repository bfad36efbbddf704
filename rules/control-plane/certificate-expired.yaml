id: certificate-expired
title: A certificate has expired
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} fails on an expired certificate"
match:
  signature:
    classes: [certificate-expired]
    shared: cluster
explanation: >-
  One side of a connection presents a certificate that is past its end date. The cluster renews
  its own while it is running, so suspect one that you supplied, or a long shutdown. Older
  releases use the same words when a clock is behind.
next_steps:
  - text: Find the address in the error.
    command: oc describe {object}
  - text: Compare the dates in the error with the real time. If the current time is wrong, the clock is at fault.
  - text: Look for node certificates that wait for approval.
    command: oc get csr
  - text: Renew the certificate that is served at that address.
    changes: true
references:
  - https://github.com/golang/go/blob/master/src/crypto/x509/verify.go
examples:
  fires:
    - message: 'Get "https://api.demo.example.com:6443/version": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2024-05-02T10:00:00Z is after 2024-05-01T00:00:00Z'
    - message: 'Get https://api.demo.example.com:6443/version: x509: certificate has expired or is not yet valid'
  quiet:
    - message: 'x509: certificate has expired or is not yet valid: current time 2024-05-02T08:00:00Z is before 2024-05-02T10:00:00Z'
