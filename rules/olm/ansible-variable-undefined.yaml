id: ansible-variable-undefined
title: An Ansible task uses a variable that is not defined
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "An Ansible task uses a variable that is not defined"
match:
  signature:
    patterns:
      - 'The task includes an option with an undefined variable'
    general: true
explanation: >-
  The task reads a variable or attribute that nothing set. A field is missing from the inventory or the
  custom resource, or an earlier lookup returned nothing. An Ansible operator converts the spec's
  camelCase keys to snake_case, which templates must follow.
next_steps:
  - text: Read the variable's name and the task's file in the message, and find where it should be set.
  - text: Set it in the custom resource or the inventory, or give the role a default.
    changes: true
# Seen in https://github.com/openshift/openshift-ansible/issues/8651
examples:
  fires:
    - message: 'fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: ''size'' is undefined"}'
  quiet:
    - message: 'ok: [localhost]'
