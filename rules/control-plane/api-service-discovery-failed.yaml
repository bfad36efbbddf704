id: api-service-discovery-failed
title: An aggregated API does not answer discovery
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that the server behind an APIService does not answer"
match:
  signature:
    patterns:
      - 'failing or missing response from https://'
      - 'loading OpenAPI spec for "[^"]+" failed with: (?:failed to (?:retrieve|download)|Error, could not get list)'
      - '(?:Got|received) empty response for: \S+/v\d'
    general: true
explanation: >-
  The API server passes some API groups on to other pods, such as openshift-apiserver or a metrics
  adapter, and one does not answer properly. This is normal while those pods restart. Otherwise they
  are down, their operator was removed and left its APIService, or the pod network between
  control-plane nodes is broken. An empty response alone only means that the adapter has no metrics
  to list.
next_steps:
  - text: Find the APIService that is not available, then check the pods of its Service.
    command: oc get apiservices
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kube-aggregator/pkg/controllers/status/remote/remote_available_controller.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kube-aggregator/pkg/controllers/openapi/controller.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/client-go/discovery/cached/memory/memcache.go
# Seen in https://github.com/kubevirt/kubevirt/issues/10338
examples:
  fires:
    - message: 'v1beta1.metrics.k8s.io failed with: failing or missing response from https://192.0.2.20:6443/apis/metrics.k8s.io/v1beta1: bad status from https://192.0.2.20:6443/apis/metrics.k8s.io/v1beta1: 404'
  quiet:
    - message: 'Starting OpenAPI AggregationController'
