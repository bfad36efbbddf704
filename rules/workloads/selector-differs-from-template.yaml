id: selector-differs-from-template
title: A workload's selector does not match its pod template
severity: error
grace: 10m
persistent: true
confidence: high
summary: "A workload's selector does not match its pod template"
match:
  signature:
    patterns:
      - '`selector` does not match template `labels`'
    outranks: [object-rejected-as-invalid]
explanation: >-
  Every label in spec.selector.matchLabels must also be in spec.template.metadata.labels. One of them is
  misspelt, or a tool changed only one side.
next_steps:
  - text: Compare the two lists of labels.
  - text: Add the selector's labels to the template. The selector of an existing workload cannot be changed.
    changes: true
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/apis/apps/validation/validation.go
examples:
  fires:
    - message: 'The Deployment "web" is invalid: spec.template.metadata.labels: Invalid value: "app=x": `selector` does not match template `labels`'
  quiet:
    - message: 'selector matches template'
