id: ostree-commit-refused
title: ostree refuses a commit for its signature or its age
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "ostree refuses a commit for its signature or its age"
match:
  signature:
    patterns:
      - 'GPG verification enabled, but no signatures found|Can''t check signature: public key not found'
      - 'is chronologically older than current'
explanation: >-
  ostree takes only commits signed by a key that the remote trusts, and none older than the running
  one. A host that missed several releases lacks the newer signing key. An older commit usually comes
  from a stale mirror or from another stream.
next_steps:
  - text: See the running deployment and its remote.
    command: rpm-ostree status
  - text: Update through a release in between, which brings the key, or correct the remote. Do not turn off the signature check.
    changes: true
references:
  - https://github.com/ostreedev/ostree/blob/main/src/libostree/ostree-core.c
examples:
  fires:
    - message: 'error: Upgrade target revision ''abc'' with timestamp ''Mon 01 Jan 2024'' is chronologically older than current revision ''def'''
  quiet:
    - message: 'GPGSignature: Valid signature by 1234'
