id: route-field-not-permitted
title: A user may not set a Route's host or certificate
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} lacks the permission to set a Route's host or certificate"
match:
  signature:
    patterns:
      - 'you do not have permission to set (?:the (?:host|subdomain) field of|certificate fields on) the route'
    outranks: [object-rejected-as-invalid]
explanation: >-
  Setting spec.host or a certificate needs the RBAC permission create on routes/custom-host, besides
  the permission for routes. The Roles of operators and pipelines often lack it.
next_steps:
  - text: Check the permission as that user, in the Route's project.
    command: oc auth can-i create routes --subresource=custom-host
  - text: Leave the field empty to get the default, or add routes/custom-host to the user's Role.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/github.com/openshift/library-go/pkg/route/hostassignment/assignment.go
examples:
  fires:
    - message: 'Route.route.openshift.io "web" is invalid: spec.host: Forbidden: you do not have permission to set the host field of the route'
  quiet:
    - message: 'route.route.openshift.io/web created'
