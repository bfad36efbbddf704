id: object-exists
title: Something of that name already exists
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot create {target}: it already exists"
match:
  signature:
    classes: [already-exists]
    general: true
explanation: >-
  The name is taken, often by something that an earlier attempt left behind, or because two
  controllers create the same thing.
next_steps:
  - text: "Look at the existing one: who made it, when, and whether it is still in use. Choose another name if it is."
references:
  - https://github.com/kubernetes/apimachinery/blob/master/pkg/api/errors/errors.go
examples:
  fires:
    - message: 'services "web" already exists'
  quiet:
    - message: 'services "web" not found'
