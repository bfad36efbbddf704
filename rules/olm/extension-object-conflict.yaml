id: extension-object-conflict
title: An extension's object exists already
severity: error
grace: 10m
confidence: high
persistent: true
summary: "{subject} cannot take over {taken}, which exists already"
match:
  signature:
    patterns:
      - '(?P<taken>\w+ ''[^'']+'') already exists in namespace ''[^'']*'' and cannot be managed by operator-controller'
    about: [ClusterExtension]
explanation: >-
  Something else made an object that the bundle holds, often another install of the same operator.
next_steps:
  - text: Look for an install through a Subscription.
    command: oc get subscriptions.operators.coreos.com -A
  - text: Find out which installation owns {taken}. Uninstalling that one may delete its CRDs, and every object of their kinds.
references:
  - https://github.com/operator-framework/operator-controller/blob/main/internal/operator-controller/action/error/errors.go
examples:
  fires:
    - message: 'CustomResourceDefinition ''carts.example.com'' already exists in namespace '''' and cannot be managed by operator-controller'
  quiet:
    - message: 'Desired state reached'
