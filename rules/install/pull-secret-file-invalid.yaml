id: pull-secret-file-invalid
title: The pull secret is missing or is not valid JSON with credentials
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The pull secret is missing or is not valid JSON with credentials"
match:
  signature:
    patterns:
      - 'invalid pull secret[:,] .*|pull secret must (?:be a well-formed JSON|contain auth for )'
      - 'unable to load pull secret from path|cannot ask for secret, crc not launched by a terminal'
      - 'Can''t generate infraEnv ISO without pull secret'
explanation: >-
  CRC and the assisted installer need the whole pull secret: JSON with an auths object, whose entries
  hold user:password in base64. Pasting often cuts it short or adds quotes and line breaks. It must
  have an entry for each registry that the release comes from.
next_steps:
  - text: Check that the file parses as JSON and lists the registries under auths.
  - text: Download it again from the Red Hat console and pass it as a file, for CRC with --pull-secret-file.
    changes: true
references:
  - https://github.com/crc-org/crc/blob/main/pkg/crc/validation/validation.go
  - https://github.com/openshift/assisted-service/blob/master/internal/cluster/validations/pull_secret_validation.go
examples:
  fires:
    - message: 'invalid pull secret: missing ''auths'' JSON-object field'
  quiet:
    - message: 'INFO Adding user''s pull secret to the cluster...'
