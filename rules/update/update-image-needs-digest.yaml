id: update-image-needs-digest
title: oc adm upgrade refuses the form of the target
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "oc adm upgrade refuses the form of the target"
match:
  signature:
    patterns:
      - '--to-image must be a (?:by-digest|valid image) pull spec|--to must be a semantic version'
      - 'Using by-tag pull specs is dangerous'
explanation: >-
  --to takes a full version such as 4.16.9. --to-image takes a release image by digest, because the
  cluster checks the signature of the digest. A tag cannot be verified.
next_steps:
  - text: Run oc adm release info on the tag, and copy the line Pull From.
  - text: Request the update with that digest, and without --force.
    changes: true
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/admin/upgrade/upgrade.go
examples:
  fires:
    - message: 'error: --to-image must be a by-digest pull spec, unless --force is also set'
  quiet:
    - message: 'Requested update to 4.16.9'
