id: value-invalid
title: A value is rejected
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} is refused a value: {error}"
match:
  signature:
    classes: [invalid]
    general: true
explanation: >-
  Validation rejects the field that the error names, and the words after the value say what is
  allowed. An immutable field can only be set when the object is created.
next_steps:
  - text: "Correct that field where it comes from: the manifest, chart or configuration."
references:
  - https://github.com/kubernetes/apimachinery/blob/master/pkg/util/validation/field/errors.go
examples:
  fires:
    - message: 'spec.ports[0].port: Invalid value: 0: must be between 1 and 65535'
  quiet:
    - message: 'spec.ports[0].port is 80'
