id: self-link-removed
title: A program relies on selfLink, which Kubernetes no longer sets
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A program relies on selfLink, which Kubernetes no longer sets"
match:
  signature:
    patterns:
      - 'selfLink was empty, can''t make reference'
explanation: >-
  Kubernetes stopped filling in metadata.selfLink in 1.20. An old program that still needs it fails,
  most often the nfs-client-provisioner, whose claims then stay Pending, or an old oc.
next_steps:
  - text: Check the version of the program that logs it.
  - text: Update it. Replace nfs-client-provisioner with nfs-subdir-external-provisioner 4 or the NFS CSI driver.
    changes: true
# Seen in https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner/issues/25
examples:
  fires:
    - message: 'unexpected error getting claim reference: selfLink was empty, can''t make reference'
  quiet:
    - message: 'selfLink: /api/v1/pods'
