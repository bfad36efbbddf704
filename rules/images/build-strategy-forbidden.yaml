id: build-strategy-forbidden
title: The user may not use this build strategy
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The user may not use this build strategy"
match:
  signature:
    patterns:
      - 'build strategy \w+ is not allowed'
explanation: >-
  Each build strategy has its own cluster role, such as system:build-strategy-docker. Custom builds are
  off by default, and some clusters turn off Docker builds too.
next_steps:
  - text: Check the permission.
    command: oc auth can-i create builds/docker
  - text: Use the Source strategy, or ask an administrator for that role in this project.
    changes: true
references:
  - https://github.com/openshift/openshift-apiserver/blob/HEAD/pkg/build/apis/build/types.go
examples:
  fires:
    - message: 'builds "web" is forbidden: build strategy Docker is not allowed'
  quiet:
    - message: 'build strategy is Source'
