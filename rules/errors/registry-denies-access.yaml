id: registry-denies-access
title: A registry refuses the credentials
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} is denied by a registry"
match:
  signature:
    classes: [registry-denied]
    general: true
explanation: >-
  The pull secret or auth file has no entry for this registry, or the entry has expired or lacks
  access to the repository. Some registries answer so for a repository that does not exist.
next_steps:
  - text: Check the repository name, and try podman login and a pull with the same credentials.
references:
  - https://github.com/distribution/distribution/blob/main/registry/api/errcode/register.go
examples:
  fires:
    - message: 'error: unable to push registry.example.com/web:1: unauthorized: authentication required'
  quiet:
    - message: 'manifest unknown'
