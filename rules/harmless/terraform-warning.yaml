id: terraform-warning
title: Terraform prints a warning that the installer logs as an error
severity: note
confidence: medium
summary: "This message is harmless by itself: it is a warning of Terraform"
match:
  signature:
    patterns:
      - 'Warning: (?:Resource targeting is in effect|Applied changes may be incomplete)'
    harmless: true
explanation: >-
  The installer logs all that Terraform writes to its error stream as ERROR, warnings too. It
  removes the bootstrap machine with -target on purpose. Only a line that says "Error:" is a
  failure.
next_steps:
  - text: If the install failed, look for "Error:" or for the last FATAL line in .openshift_install.log.
references:
  - https://github.com/hashicorp/terraform/blob/main/internal/terraform/context_plan.go
examples:
  fires:
    - message: 'ERROR Warning: Applied changes may be incomplete'
  quiet:
    - message: 'ERROR Error: creating the network'
