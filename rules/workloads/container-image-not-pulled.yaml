id: container-image-not-pulled
title: A container has no log because its image cannot be pulled
severity: error
grace: 10m
confidence: medium
summary: "A container has no log because its image cannot be pulled"
match:
  signature:
    patterns:
      - 'is waiting to start: (?:trying and failing to pull image|image can''t be pulled)'
    general: true
explanation: >-
  The container never started. The pod's events hold the registry's answer: usually a wrong name or tag,
  a missing pull secret, or a registry that the node cannot reach.
next_steps:
  - text: Read the pod's Failed events.
    command: oc get events -A --field-selector reason=Failed
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/kubelet/kubelet_pods.go
examples:
  fires:
    - message: 'Error from server (BadRequest): container "web" in pod "web-1" is waiting to start: trying and failing to pull image'
  quiet:
    - message: 'Successfully pulled image'
