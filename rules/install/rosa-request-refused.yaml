id: rosa-request-refused
title: OpenShift Cluster Manager refuses a request
severity: error
grace: 10m
confidence: medium
summary: "OpenShift Cluster Manager refuses a request"
match:
  signature:
    patterns:
      - '\bCLUSTERS-MGMT-[45]\d\d\b'
      - 'Expected a valid OpenShift version: '
    general: true
explanation: >-
  The service behind rosa, ocm and the Terraform provider did not accept the request, and the text
  after the operation identifier says why. Code 400 is a wrong or missing setting, such as a version
  that is not offered. 403 is a missing OCM role, such as Cluster Provisioner, and 404 an object that
  this login cannot see.
next_steps:
  - text: Check the login, and use the latest rosa.
    command: rosa whoami
  - text: For a version, see what is offered. For code 500, give the operation identifier to Red Hat support.
    command: rosa list versions
references:
  - https://github.com/openshift/rosa/blob/master/cmd/create/cluster/cmd.go
# Seen in https://github.com/terraform-redhat/terraform-provider-rhcs/issues/580
examples:
  fires:
    - message: 'status is 400, identifier is ''400'', code is ''CLUSTERS-MGMT-400'' and operation identifier is ''1234'': Cluster name is taken'
  quiet:
    - message: 'I: Creating cluster ''example'''
