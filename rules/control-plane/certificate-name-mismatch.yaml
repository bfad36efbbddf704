id: certificate-name-mismatch
title: A certificate is for another name
severity: error
grace: 10m
confidence: high
summary: "{subject} is shown a certificate that does not cover the name it asked for"
match:
  signature:
    classes: [certificate-name-mismatch]
explanation: >-
  The name or address is not among the subject alternative names of the certificate. Either the
  certificate was issued without it, or DNS or a load balancer leads to the wrong server.
next_steps:
  - text: Find the address in the error.
    command: oc describe {object}
  - text: If the listed names belong to another service, correct DNS or the load balancer. Otherwise reissue the certificate with that name.
    changes: true
references:
  - https://github.com/golang/go/blob/master/src/crypto/x509/verify.go
examples:
  fires:
    - message: 'Get "https://oauth-openshift.apps.demo.example.com/healthz": x509: certificate is valid for *.example.com, not oauth-openshift.apps.demo.example.com'
    - message: 'Post "https://192.0.2.20/sdk": x509: cannot validate certificate for 192.0.2.20 because it doesn''t contain any IP SANs'
  quiet:
    - message: 'x509: certificate signed by unknown authority'
