id: request-exceeds-limit
title: A container requests more than its limit
severity: error
grace: 10m
persistent: true
confidence: high
summary: "A container requests more than its limit"
match:
  signature:
    patterns:
      - 'must be less than or equal to (?:cpu|memory|ephemeral-storage) limit'
    outranks: [object-rejected-as-invalid]
explanation: >-
  A request may not be larger than the limit. If the manifest sets no limit, the project's LimitRange
  filled in a default that is lower than the request. A wrong unit does the same: 512m of memory is
  about half a byte.
next_steps:
  - text: Read the project's defaults.
    command: oc get limitranges -A -o yaml
  - text: Set a limit that is at least the request, or lower the request.
    changes: true
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/apis/autoscaling/validation/validation.go
examples:
  fires:
    - message: 'spec.containers[0].resources.requests: Invalid value: "2": must be less than or equal to cpu limit of 500m'
  quiet:
    - message: 'cpu limit of 500m'
