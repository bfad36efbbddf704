id: oc-mirror-archive-out-of-order
title: oc-mirror archives are published out of order
severity: error
grace: 0m
persistent: true
confidence: high
summary: "oc-mirror expects another archive of the sequence"
match:
  signature:
    patterns:
      - 'invalid mirror sequence order, want'
      - 'expecting imageset with prefix mirror_seq'
explanation: >-
  With oc-mirror v1, each archive holds only what changed since the one before, and the target
  registry records which came last. An archive was skipped or published twice, or the metadata on one
  side was reset.
next_steps:
  - text: Compare the number in the message with the mirror_seq files that you have.
  - text: Publish the missing archives in order.
    changes: true
references:
  - https://github.com/openshift/oc-mirror/blob/main/v1/pkg/cli/mirror/sequence.go
examples:
  fires:
    - message: 'error: invalid mirror sequence order, want 2, got 4'
  quiet:
    - message: 'Creating archive mirror_seq1_000000.tar'
