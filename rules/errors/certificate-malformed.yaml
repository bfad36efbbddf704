id: certificate-malformed
title: A certificate or key cannot be read
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot load a certificate or key: {error}"
match:
  signature:
    classes: [bad-pem]
    general: true
explanation: >-
  The data is empty, is not PEM, is encoded twice, or the private key belongs to another
  certificate. In a chain, the server's own certificate comes first.
next_steps:
  - text: Read the files with openssl x509 -noout -text and openssl pkey -noout, and compare their public keys.
references:
  - https://github.com/golang/go/blob/master/src/crypto/tls/tls.go
examples:
  fires:
    - message: 'loading serving cert: tls: private key does not match public key'
  quiet:
    - message: 'tls: bad certificate'
