id: object-missing
title: Something that was asked for does not exist
severity: error
grace: 10m
confidence: medium
summary: "{subject} needs {target}, which does not exist"
match:
  signature:
    classes: [not-found]
    general: true
explanation: >-
  The server answered that there is no such thing. The name, namespace or URL is wrong, it was
  deleted, or whatever creates it has not done so yet.
next_steps:
  - text: Check the name and the namespace or URL.
  - text: If a controller should create it, look for the error in that controller.
references:
  - https://github.com/kubernetes/apimachinery/blob/master/pkg/api/errors/errors.go
examples:
  fires:
    - message: 'deployments.apps "web" not found'
  quiet:
    - message: 'executable file not found in $PATH'
