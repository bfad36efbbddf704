id: route-host-claimed
title: Another Route holds the host name
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} is rejected because an older Route holds the same host"
match:
  signature:
    patterns:
      - 'HostAlreadyClaimed'
      - 'a route in another namespace holds '
      - 'route \S+ already exposes \S+ and is older'
explanation: >-
  The router gives a host and path to the oldest Route that asks for it. By default, all Routes of
  one host must also be in the same namespace. The newer Route gets no traffic.
next_steps:
  - text: Find the Routes with this host.
    command: oc get routes -A
  - text: Use another host or path, or delete the older Route if it is no longer needed.
    changes: true
references:
  - https://github.com/openshift/router/blob/master/pkg/router/controller/unique_host.go
examples:
  fires:
    - message: 'Rejected by router default: HostAlreadyClaimed: route web already exposes shop.apps.example.com and is older'
  quiet:
    - message: 'route web exposes shop.apps.example.com'
