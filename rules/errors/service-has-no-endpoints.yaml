id: service-has-no-endpoints
title: A Service has no ready pod
severity: error
grace: 10m
confidence: medium
summary: "{subject} calls a Service that has no ready pod"
match:
  signature:
    classes: [no-endpoints]
    general: true
explanation: >-
  The Service exists, and no ready pod matches its selector. The pods are starting, failing or gone,
  or their labels differ.
next_steps:
  - text: Find the pods behind the Service that the error names, and why they are not ready.
    command: oc get endpoints,pods -A -o wide
references:
  - https://github.com/kubernetes/apimachinery/blob/master/pkg/api/errors/errors.go
examples:
  fires:
    - message: 'error trying to reach service: no endpoints available for service "web"'
  quiet:
    - message: 'service "web" is ready'
