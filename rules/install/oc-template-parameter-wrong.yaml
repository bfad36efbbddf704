id: oc-template-parameter-wrong
title: A template cannot be processed with these parameters
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A template cannot be processed with these parameters"
match:
  signature:
    patterns:
      - 'parameter \S+ is required and must be specified'
      - 'unknown parameter name "|not a valid Template but |template "[^"]+" could not be found'
explanation: >-
  oc process or oc new-app lacks a required parameter, got one that the template does not declare, or
  did not find a Template. Parameter names are case-sensitive. A shared template is named
  openshift//NAME.
next_steps:
  - text: List the template's parameters with oc process --parameters.
  - text: Pass each required one with -p NAME=value. For a shared parameter file, add --ignore-unknown-parameters.
    changes: true
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/process/process.go
examples:
  fires:
    - message: 'template.parameters[0]: Required value: template.parameters[0]: parameter NAME is required and must be specified'
  quiet:
    - message: 'template.template.openshift.io/example created'
