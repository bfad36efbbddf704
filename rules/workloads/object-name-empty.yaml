id: object-name-empty
title: A client asks for an object without a name or namespace
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A client asks for an object without a name or namespace"
match:
  signature:
    patterns:
      - 'resource name may not be empty'
      - 'an empty namespace may not be set (?:during creation|when a resource name is provided)'
explanation: >-
  The client refused the request before it sent it. A variable, or a field of a custom resource that
  names a Secret or another object, is empty; or the manifest has no metadata.name.
next_steps:
  - text: Find the name or namespace that the script or custom resource leaves unset.
  - text: Set it.
    changes: true
references:
  - https://github.com/kubernetes/client-go/blob/master/rest/request.go
examples:
  fires:
    - message: 'error: resource name may not be empty'
    - message: 'error: an empty namespace may not be set during creation'
  quiet:
    - message: 'resource name is web'
