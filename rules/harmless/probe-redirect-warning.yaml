id: probe-redirect-warning
title: A probe got a redirect that it does not follow
severity: note
confidence: medium
summary: "This message is harmless by itself: the probe counts as passed"
match:
  signature:
    patterns:
      - 'Probe terminated redirects'
    harmless: true
explanation: >-
  The kubelet does not follow a redirect to another host, and treats it as success. The probe may
  therefore pass while the application is unwell.
next_steps:
  - text: To test the application itself, point the probe at a path that does not redirect.
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/probe/http/http.go
examples:
  fires:
    - message: 'Readiness probe warning: Probe terminated redirects'
  quiet:
    - message: 'Readiness probe failed: HTTP probe failed with statuscode: 500'
