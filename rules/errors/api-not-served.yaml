id: api-not-served
title: The cluster does not serve a kind of object
severity: error
grace: 10m
confidence: medium
summary: "{subject} uses an API that the cluster does not serve"
match:
  signature:
    classes: [kind-unknown]
    general: true
explanation: >-
  The CustomResourceDefinition, or the operator or capability that brings it, is not installed yet.
  Or that API version was removed in this release, or its aggregated API server is down.
next_steps:
  - text: Look for the kind and the versions that are served.
    command: oc api-resources
  - text: See whether an aggregated API is unavailable.
    command: oc get apiservices
references:
  - https://github.com/kubernetes/apimachinery/blob/master/pkg/api/meta/errors.go
examples:
  fires:
    - message: 'no matches for kind "Widget" in version "example.com/v1"'
  quiet:
    - message: 'widgets.example.com "a" not found'
