id: route-not-admitted
title: No router has admitted a Route
severity: error
grace: 10m
confidence: low
summary: "{subject} waits for a router to admit its Route"
match:
  signature:
    patterns:
      - '[Rr]oute is not available at canonical host'
      - 'route status ingress is empty|status does not have (?:a valid )?host address'
      - 'no ingress for host \S+ in route|ingress for host \S+ in route \S+ in namespace \S+ is not admitted'
    general: true
explanation: >-
  A Route works only after a router admits it, and none has. In an install, this means that the
  router pods are not running yet, usually because no worker has joined or its CSRs are pending. On
  a running cluster, a route or namespace selector on the IngressController may exclude the Route.
next_steps:
  - text: Check the router pods.
    command: oc get pods -n openshift-ingress -o wide
  - text: Check for ready workers and pending CSRs.
    command: oc get nodes,csr
references:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/oauthendpoints/oauth_endpoints_controller.go
  - https://github.com/openshift/console-operator/blob/main/vendor/github.com/openshift/library-go/pkg/route/routeapihelpers/routeapihelpers.go
# Seen in https://github.com/openshift/cluster-authentication-operator/issues/178
examples:
  fires:
    - message: 'RouteStatusDegraded: route is not available at canonical host oauth-openshift.apps.example.com: []'
  quiet:
    - message: 'route is available at canonical host'
