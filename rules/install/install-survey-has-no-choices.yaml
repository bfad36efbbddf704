id: install-survey-has-no-choices
title: The installer finds nothing to offer for a question
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The installer finds nothing to offer for a question"
match:
  signature:
    patterns:
      - 'failed to generate asset "[^"]+": .{0,80}please provide options to select from'
explanation: >-
  The interactive installer asked the cloud for a list, and it was empty. It is the list for the
  question after the last one shown, such as the flavors, external networks or free floating IPs of an
  OpenStack project. They do not exist, or this account cannot see them.
next_steps:
  - text: List those resources with the cloud's own CLI and the same credentials, for example with openstack flavor list.
  - text: Create what is missing, or have it shared with the project.
    changes: true
# Seen in https://github.com/openshift/installer/issues/2409
examples:
  fires:
    - message: 'FATAL failed to fetch Install Config: failed to generate asset "Platform": please provide options to select from'
  quiet:
    - message: '? Platform openstack'
