id: aggregated-api-unavailable
title: An aggregated API is unavailable
severity: error
grace: 10m
confidence: medium
summary: "{subject} needs an aggregated API that is not answering"
match:
  signature:
    patterns:
      - 'the server is currently unable to handle the request'
      - 'stale GroupVersion discovery: '
      - 'apiservices\.apiregistration\.k8s\.io/\S+ not available: '
    follows: [APIService, openshift-apiserver]
explanation: >-
  The API server hands some groups, such as routes, images, OAuth and metrics, to other servers,
  and one of them does not answer. Its pods are down, or the control plane cannot reach them over
  the pod network.
next_steps:
  - text: Find the APIService that is not available, and the Service behind it.
    command: oc get apiservices
  - text: Check that Service's pods. If its add-on was uninstalled, remove the APIService.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apimachinery/pkg/api/errors/errors.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/client-go/discovery/aggregated_discovery.go
examples:
  fires:
    - message: 'RouteSyncDegraded: the server is currently unable to handle the request (get routes.route.openshift.io console)'
    - kind: Namespace
      message: 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: metrics.example.com/v1: stale GroupVersion discovery: metrics.example.com/v1'
    - message: 'APIServicesAvailable: apiservices.apiregistration.k8s.io/v1.apps.openshift.io: not available: endpoints have no addresses'
  quiet:
    - message: 'the server could not find the requested resource (get routes.route.openshift.io console)'
