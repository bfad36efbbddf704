id: endpoints-update-retried
title: An update of a Service's endpoints is retried
severity: note
confidence: medium
summary: "This message is harmless by itself: the controller manager retries an update of endpoints"
match:
  signature:
    patterns:
      - 'Failed to update endpoint \S+ Operation cannot be fulfilled on endpoints [^\n]*the object has been modified'
      - 'Error updating Endpoint Slices for Service [^\n]*the object has been modified'
      - 'EndpointSlice informer cache is out of date'
    harmless: true
explanation: >-
  Several pods of a Service changed at once, so the controller worked from an outdated copy. It
  reads the object again and retries. It would matter only if the Service's endpoints stay wrong.
next_steps:
  - text: If the Service does not work, compare its endpoints with its ready pods.
    command: oc get endpoints,pods -o wide
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/controller/endpoint/endpoints_controller.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/controller/endpointslice/endpointslice_controller.go
examples:
  fires:
    - message: 'Failed to update endpoint shop/web: Operation cannot be fulfilled on endpoints "web": the object has been modified; please apply your changes to the latest version and try again'
  quiet:
    - message: 'Failed to update endpoint shop/web: etcdserver: request timed out'
