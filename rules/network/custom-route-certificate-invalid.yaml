id: custom-route-certificate-invalid
title: A custom route's certificate is not usable
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} has no usable certificate for its custom route"
match:
  signature:
    patterns:
      - '(?:failed to GET custom route TLS secret|secret reference for custom route TLS secret is not defined|custom cert secret |failed to verify custom certificate PEM|custom route configuration failed verification)'
explanation: >-
  A custom host name for the console or OAuth needs a TLS Secret in openshift-config. That Secret
  is not named, is missing, is of the wrong type, or holds a certificate or key that is not valid.
next_steps:
  - text: See whether spec.componentRoutes names a Secret for the host.
    command: oc get ingress.config.openshift.io cluster -o yaml
  - text: Check that it exists with type kubernetes.io/tls.
    command: oc get secrets -n openshift-config
  - text: Name a valid TLS Secret in the route's servingCertKeyPairSecret, or remove the custom host name.
    risk: The component's pods restart, and without the custom name its address changes.
references:
  - https://github.com/openshift/console-operator/blob/main/pkg/console/controllers/route/controller.go
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/customroute/custom_route_controller.go
examples:
  fires:
    - message: 'ConsoleCustomRouteSyncDegraded: failed to GET custom route TLS secret: secret "console-tls" not found'
    - message: 'CustomRouteControllerDegraded: custom route configuration failed verification: [custom route secret must include key tls.key]'
  quiet:
    - message: 'RouteHealthDegraded: console route is not admitted'
