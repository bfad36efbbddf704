id: service-address-unavailable
title: A Service's port or address cannot be allocated
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} asks for a node port or cluster IP that is taken or out of range"
match:
  signature:
    patterns:
      - 'provided (?:port|IP) is already allocated'
      - 'provided (?:port|IP \(\S+\)) is not in the valid range'
      - 'failed to allocate a (?:serviceIP|nodePort)[^:\n]*: range is full'
    outranks: [object-rejected-as-invalid]
explanation: >-
  Node ports and cluster IPs are unique in the whole cluster and come from fixed ranges, 30000 to
  32767 for ports by default. Another Service holds this one, it is outside the range, or the range
  is used up. Manifests exported from another cluster often still contain these values.
next_steps:
  - text: Find the Service that holds it.
    command: oc get services -A
  - text: Remove nodePort or clusterIP from the manifest so that one is chosen for you, or pick a free one.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/registry/core/service/portallocator/allocator.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/registry/core/service/ipallocator/interfaces.go
examples:
  fires:
    - message: 'The Service "web" is invalid: spec.ports[0].nodePort: Invalid value: 30080: provided port is already allocated'
  quiet:
    - message: 'Bind for 0.0.0.0:8080 failed: port is already allocated'
