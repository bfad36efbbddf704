id: kind-not-in-scheme
title: A program does not know a Go type
severity: error
grace: 10m
confidence: medium
summary: "{subject} uses a kind that is not registered in its own scheme"
match:
  signature:
    patterns:
      - 'no kind is registered for the type \S+'
      - 'no kind "\w+" is registered for version "'
    general: true
explanation: >-
  The error comes from the program itself, not from the cluster: the kind is missing from the scheme
  compiled into it. In an operator, a call of AddToScheme is missing. In a tool such as oc, the file
  has a wrong apiVersion, or the tool is too old or does not handle that kind.
next_steps:
  - text: Check the apiVersion and kind in the input, and use a client of the same version as the cluster.
  - text: If it is your own controller, add the type's AddToScheme to the manager's scheme.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apimachinery/pkg/runtime/error.go
examples:
  fires:
    - message: 'no kind is registered for the type v1.Route in scheme "pkg/runtime/scheme.go:100"'
  quiet:
    - message: 'registered kind Route'
