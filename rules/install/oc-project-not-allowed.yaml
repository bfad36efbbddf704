id: oc-project-not-allowed
title: A user may not use or create a project
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "The user may not use or create the project"
match:
  signature:
    patterns:
      - '[Yy]ou may not request a new project via this API'
      - 'You are not a member of project "'
      - '[Yy]ou do not have rights to view project "'
explanation: >-
  The project does not exist, or the user has no role in it. "You may not request a new project" means
  that the user lacks the self-provisioner role, which administrators often remove on purpose. Service
  accounts do not have it by default.
next_steps:
  - text: Check who you are logged in as.
    command: oc whoami
  - text: List the projects that you can use.
    command: oc projects
  - text: Ask an administrator to create the project or give you a role in it.
    changes: true
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/project/project.go
examples:
  fires:
    - message: 'Error from server (Forbidden): You may not request a new project via this API.'
    - message: 'error: You are not a member of project "shop".'
  quiet:
    - message: 'Now using project "shop"'
