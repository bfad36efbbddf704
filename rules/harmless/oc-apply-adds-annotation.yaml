id: oc-apply-adds-annotation
title: oc apply adds a missing annotation
severity: note
confidence: medium
summary: "This message is harmless by itself: oc apply adds its own annotation and goes on"
match:
  signature:
    patterns:
      - 'is missing the kubectl\.kubernetes\.io/last-applied-configuration annotation'
    harmless: true
explanation: >-
  The object was not made with oc apply, so it lacks the record of what was last applied. oc adds that
  record and applies the change. This first apply does not remove fields that your file leaves out.
next_steps:
  - text: If the result is not what you expect, compare the object with your file by using oc diff.
references:
  - https://github.com/kubernetes/kubectl/blob/master/pkg/cmd/apply/apply.go
examples:
  fires:
    - message: 'Warning: resource configmaps/demo is missing the kubectl.kubernetes.io/last-applied-configuration annotation which is required by oc apply. The missing annotation will be patched automatically.'
  quiet:
    - message: 'metadata.annotations: Too long: must have at most 262144 bytes'
