id: ansible-implicit-localhost
title: Ansible runs without an inventory
severity: note
confidence: medium
summary: "This message is harmless by itself: the play runs on localhost"
match:
  signature:
    patterns:
      - 'No inventory was parsed, only implicit localhost is available'
      - 'provided hosts list is empty, only localhost is available'
    harmless: true
explanation: >-
  Operators and playbooks that call the Kubernetes API run on localhost and need no inventory. It
  matters only if the play was meant for other hosts.
next_steps:
  - text: If the play skips its hosts, check the path given with -i.
# Seen in https://github.com/tektoncd/catalog/issues/495
examples:
  fires:
    - message: '[WARNING]: No inventory was parsed, only implicit localhost is available'
    - message: '[WARNING]: provided hosts list is empty, only localhost is available'
  quiet:
    - message: 'fatal: [localhost]: FAILED!'
