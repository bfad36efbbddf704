id: api-request-timed-out
title: The API server gives up on a request
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that a request to the API server was not finished in time"
match:
  signature:
    patterns:
      - 'http: Handler timeout'
      - 'request did not complete within (?:requested|the allotted) timeout'
      - '[Tt]imeout or abort while handling'
      - '[Pp]ost-timeout activity'
    general: true
explanation: >-
  A request ran past its deadline, or its client left before the answer was written. A few such
  lines occur on any busy cluster. Many of them point to slow etcd, a slow admission webhook or
  aggregated API, very large list requests, or overloaded control-plane nodes.
next_steps:
  - text: Check the load on the control-plane nodes, and etcd's log for slow requests.
    command: oc adm top nodes -l node-role.kubernetes.io/master
  - text: If only writes of one kind time out, look for a webhook that handles that kind.
    command: oc get validatingwebhookconfigurations,mutatingwebhookconfigurations
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apiserver/pkg/server/filters/timeout.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apiserver/pkg/server/filters/wrap.go
examples:
  fires:
    - message: 'E0101 11:50:00.000000 1 writers.go:122] apiserver was unable to write a JSON response: http: Handler timeout'
    - message: 'Error from server (Timeout): Timeout: request did not complete within requested timeout - context deadline exceeded'
  quiet:
    - message: 'request completed within 20ms'
