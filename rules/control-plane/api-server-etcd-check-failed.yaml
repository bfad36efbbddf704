id: api-server-etcd-check-failed
title: An API server's check of etcd fails
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that an API server's health check of etcd fails"
match:
  signature:
    patterns:
      - '\[-\]etcd(?:-readiness)? failed'
    general: true
explanation: >-
  The API server could not read from etcd within a few seconds, so it reports itself unhealthy.
  Single failures occur while etcd rolls out or is defragmented. Frequent ones mean that etcd is
  slow, most often from disk latency, or has lost quorum.
next_steps:
  - text: Check the members, and read their logs for slow requests and elections.
    command: oc get pods -n openshift-etcd -l app=etcd -o wide
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apiserver/pkg/server/healthz/healthz.go
examples:
  fires:
    - message: '[-]etcd failed: reason withheld'
  quiet:
    - message: '[+]etcd ok'
