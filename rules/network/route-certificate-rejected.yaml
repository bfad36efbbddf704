id: route-certificate-rejected
title: The router rejects a Route's TLS settings
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} is rejected because the Route's certificate or key is not valid"
match:
  signature:
    patterns:
      - 'ExtendedValidationFailed'
      - 'spec\.tls\.\w+: Invalid value: "redacted [a-z ]+ data"'
    outranks: [certificate-untrusted, object-rejected-as-invalid]
explanation: >-
  The router checks the certificate, key and CA in a Route before it serves it. Usually the key does
  not belong to the certificate, the chain is incomplete, the certificate has expired, or the PEM
  text is damaged. An encrypted key is not accepted either.
next_steps:
  - text: Read the reason in the Route's status, in its project.
    command: oc describe routes
  - text: Put a matching certificate, unencrypted key and full CA chain into spec.tls.
    changes: true
references:
  - https://github.com/openshift/router/blob/master/pkg/router/routeapihelpers/validation.go
  - https://github.com/openshift/router/blob/master/pkg/router/controller/extended_validator.go
examples:
  fires:
    - message: 'ExtendedValidationFailed: spec.tls.key: Invalid value: "redacted key data": tls: private key does not match public key'
  quiet:
    - message: 'extended validation is enabled'
