id: rosa-oidc-config-missing
title: A ROSA hosted cluster was requested without its STS settings
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A ROSA hosted cluster was requested without its STS settings"
match:
  signature:
    patterns:
      - 'Hosted Control Plane requires an OIDC Configuration ID'
      - 'Attribute ''aws\.access_key_id'' is mandatory'
    outranks: [rosa-request-refused]
explanation: >-
  A cluster with a hosted control plane always uses STS. Its OIDC configuration and operator roles
  must exist first, and the request must name them. Without STS settings the service asks for an
  access key instead.
next_steps:
  - text: List the OIDC configurations.
    command: rosa list oidc-config
  - text: Run rosa create oidc-config and rosa create operator-roles --hosted-cp, then pass --oidc-config-id and --operator-roles-prefix. In Terraform, fill in the sts block.
    changes: true
references:
  - https://github.com/openshift/rosa/blob/master/cmd/create/cluster/cmd.go
# Seen in https://github.com/terraform-redhat/terraform-provider-rhcs/issues/580
examples:
  fires:
    - message: 'E: Hosted Control Plane requires an OIDC Configuration ID'
  quiet:
    - message: 'I: Created OIDC provider'
