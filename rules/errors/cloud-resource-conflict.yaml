id: cloud-resource-conflict
title: A cloud resource is in the way
severity: error
grace: 10m
confidence: medium
summary: "{subject} conflicts with a cloud resource: {error}"
match:
  signature:
    classes: [cloud-conflict]
    general: true
explanation: >-
  A resource of that name exists, or another one still depends on the one to delete. It is often
  left from an earlier cluster of the same name.
next_steps:
  - text: Look up the resource that the error names, and its tags, to see whose it is and whether it is in use.
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
examples:
  fires:
    - message: 'DependencyViolation: resource sg-0a has a dependent object'
  quiet:
    - message: 'InvalidClientTokenId: invalid'
