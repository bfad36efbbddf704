id: infrastructure-provisioning-failed
title: The installer could not create the infrastructure
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "The install stopped: the infrastructure could not be created"
match:
  signature:
    patterns:
      - 'failed to generate asset "Cluster": '
    about: [ClusterVersion]
explanation: >-
  The installer failed while creating networks, load balancers or machines, before there was a
  cluster to gather from. The provider's own error is in this line or the error lines just before
  it.
next_steps:
  - text: Read the first error in .openshift_install.log in the install directory.
  - text: "See whether this run created anything: metadata.json in the install directory names it. Destroy only a cluster that nobody uses."
references:
  - https://github.com/openshift/installer/blob/00985119cc85e7f1a46c9adc9e4d64772a05e7a8/cmd/openshift-install/create.go
examples:
  fires:
    - message: 'level=fatal msg=failed to fetch Cluster: failed to generate asset "Cluster": failed to create cluster: failed to apply using Terraform'
    - message: 'level=error msg=failed to fetch Cluster: failed to generate asset "Cluster": failed to create cluster: failed provisioning resources after infrastructure ready: failed to create private hosted zone'
  quiet:
    - message: 'level=info msg=Creating infrastructure resources...'
