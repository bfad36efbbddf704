id: tls-to-plain-http
title: One side speaks TLS and the other plain HTTP
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} and {target} disagree on whether to use TLS"
match:
  signature:
    classes: [plain-http]
    outranks: [image-pull-failed, proxy-unreachable, webhook-failing]
explanation: >-
  One side speaks plain HTTP and the other HTTPS, so no new certificate will help. The URL has the
  wrong scheme or port, or an HTTP proxy is given with https://. A registry without TLS must be
  listed as insecure before anything pulls from it.
next_steps:
  - text: Try {target} with curl, once with http:// and once with https://, and use the scheme and port that answer.
  - text: For a registry, turn on TLS there. If it must stay plain HTTP, list it in spec.registrySources.insecureRegistries of the Image config, or as insecure in registries.conf.
    risk: Images and credentials then cross the network unprotected.
references:
  - https://github.com/golang/go/blob/master/src/net/http/client.go
examples:
  fires:
    - message: 'Get "https://registry.example.com:5000/v2/": http: server gave HTTP response to HTTPS client'
    - message: 'Failed to pull image "registry.example.com:5000/web:1": pinging container registry registry.example.com:5000: Get "https://registry.example.com:5000/v2/": http: server gave HTTP response to HTTPS client'
  quiet:
    - message: 'x509: certificate signed by unknown authority'
