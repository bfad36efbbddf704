id: tls-handshake-refused
title: A TLS handshake is refused
severity: error
grace: 10m
confidence: medium
summary: "{subject} fails in a TLS handshake: {error}"
match:
  signature:
    classes: [tls-refused]
    general: true
explanation: >-
  "remote error" means that the other side ended the handshake. With "bad certificate" or "unknown
  certificate" it does not trust this side's certificate. Otherwise the two share no protocol
  version or cipher, or a client certificate is required.
next_steps:
  - text: Read the other side's log, which has the reason.
  - text: Try the server with openssl s_client -connect, and compare its certificate chain, TLS versions and ciphers with what the client trusts and offers.
references:
  - https://github.com/golang/go/blob/master/src/crypto/tls/alert.go
examples:
  fires:
    - message: 'Get "https://shop.example.com": remote error: tls: handshake failure'
  quiet:
    - message: 'net/http: TLS handshake timeout'
