id: oc-registry-not-exposed
title: oc finds no address for the cluster's image registry
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "oc finds no address for the cluster's image registry"
match:
  signature:
    patterns:
      - 'public hostname of the integrated registry could not be determined|the integrated registry has not been configured'
explanation: >-
  The internal registry has no route by default, so it has no name outside the cluster. On platforms
  without object storage it is also Removed until storage is configured.
next_steps:
  - text: Read managementState and defaultRoute.
    command: oc get configs.imageregistry.operator.openshift.io cluster -o yaml
  - text: If it should be reachable from outside, set spec.defaultRoute to true. For another registry, pass --registry.
    changes: true
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/registry/login/login.go
examples:
  fires:
    - message: 'error: The public hostname of the integrated registry could not be determined. Please specify one with --registry.'
  quiet:
    - message: 'info: Using registry public hostname registry.example.com'
