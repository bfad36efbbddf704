id: autoscaler-request-missing
title: An autoscaler's pods have no resource request
severity: error
grace: 10m
persistent: true
confidence: high
summary: "An autoscaler cannot compute utilization because a container has no {resource} request"
match:
  signature:
    patterns:
      - 'missing request for (?P<resource>cpu|memory)\b'
explanation: >-
  Utilization is a percentage of the request, so every container of every selected pod needs one.
  Sidecars count too, and so do other pods that match the same selector.
next_steps:
  - text: Find the autoscaler's target, and read its containers' requests.
    command: oc describe hpa --namespace={namespace?}
  - text: Set the request on every container, or use an AverageValue target.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/controller/podautoscaler/replica_calculator.go
examples:
  fires:
    - message: 'failed to get cpu utilization: missing request for cpu in container proxy of Pod web-0'
  quiet:
    - message: 'New size: 3; reason: cpu resource utilization (percentage of request) above target'
