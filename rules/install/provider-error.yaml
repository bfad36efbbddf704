id: provider-error
title: The infrastructure provider refused the installer
severity: error
persistent: true
confidence: medium
summary: "The install stopped: the provider refused to create the infrastructure"
match:
  check: provider-error
explanation: >-
  The installer's last line only says that Terraform or Cluster API failed. The quoted line is the
  provider's own answer beneath it.
next_steps:
  - text: Put right what the provider names, in the account or in install-config.yaml.
    changes: true
  - text: "See whether this run created anything: metadata.json in the install directory names it. Destroy only a cluster that nobody uses."
references:
  - https://github.com/openshift/installer/blob/main/pkg/infrastructure/clusterapi/clusterapi.go
examples:
  fires:
    - cause: Infrastructure/cluster
      files:
        install.log: |
          level=info msg=Creating infrastructure resources...
          level=error msg=Error: creating the network: OverlappingRange: 10.0.0.0/16 is in use
          level=fatal msg=failed to fetch Cluster: failed to generate asset "Cluster": failed to create cluster: failed to apply using Terraform
  quiet:
    - files:
        install.log: |
          level=info msg=Creating infrastructure resources...
          level=fatal msg=something went wrong
