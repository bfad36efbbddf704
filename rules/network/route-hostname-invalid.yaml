id: route-hostname-invalid
title: The cluster's domain is not a valid host name
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The cluster's domain is not a valid host name"
match:
  signature:
    patterns:
      - 'must be of type hostname'
explanation: >-
  The API checks these route hosts as host names, and some releases refuse a top-level domain with
  digits or hyphens. The authentication or console operator then cannot write its status and is
  Degraded.
next_steps:
  - text: Read the ingress domain.
    command: oc get ingresses.config cluster -o yaml
  - text: Update to a release that accepts the domain, or install with a base domain whose last part has only letters.
    changes: true
# Seen in https://github.com/openshift/cluster-authentication-operator/issues/566
examples:
  fires:
    - message: 'status.componentRoutes.defaultHostname in body must be of type hostname: "oauth-openshift.apps.okd.lab1"'
  quiet:
    - message: 'hostname accepted'
