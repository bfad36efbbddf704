id: rosa-account-roles-missing
title: ROSA finds no usable account roles
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "ROSA finds no usable account roles"
match:
  signature:
    patterns:
      - 'No suitable accounts? with ROSA CLI-created account roles|No (?:[\w-]+ )?account roles found\.'
      - '[Ff]ailed while validating account roles'
      - 'The role ''[^'']+'' is not a Red Hat managed role'
      - 'Unable to create AWS STS prerequisites for the cluster'
explanation: >-
  An STS cluster needs IAM account roles for the installer, support and the nodes. They were not
  created in this AWS account, are of the other kind (classic or hosted control plane), or are older
  than the requested OpenShift version. The caller also needs iam:GetRole to read them.
next_steps:
  - text: List the roles and their versions.
    command: rosa list account-roles
  - text: Create them with rosa create account-roles, adding --hosted-cp for a hosted cluster, or update them with rosa upgrade account-roles.
    changes: true
references:
  - https://github.com/openshift/rosa/blob/master/cmd/create/cluster/cmd.go
examples:
  fires:
    - message: 'W: No suitable account with ROSA CLI-created account roles were found.'
  quiet:
    - message: 'I: Creating classic account roles using ''arn:aws:iam::123456789012:user/example'''
