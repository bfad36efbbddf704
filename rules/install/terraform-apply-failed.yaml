id: terraform-apply-failed
title: Terraform failed during the install
severity: error
grace: 10m
confidence: low
summary: "Terraform could not create or remove the infrastructure"
match:
  signature:
    patterns:
      - 'failed to apply (?:using )?[Tt]erraform'
      - 'failed to (?:run|execute) [Tt]erraform'
      - 'failed (?:to destroy using Terraform|doing terraform destroy)'
      - 'Failed to read tfstate: '
      - 'Provider produced inconsistent result after apply'
    general: true
explanation: >-
  This line only says that the Terraform run inside the installer failed. The reason is in the lines
  before it that begin with "Error:". Quotas, permissions and resources left by an earlier attempt are
  the usual causes.
next_steps:
  - text: Read the first error in the log of the install directory.
    command: 'grep -A5 Error: .openshift_install.log'
  - text: After you fix the cause of a failed create, destroy the partial cluster and install from a new directory.
    risk: Destroying deletes everything that this install created.
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
# Seen in https://github.com/openshift/installer/issues/4826
# Seen in https://github.com/openshift/installer/issues/883
examples:
  fires:
    - message: 'failed to create cluster: failed to apply Terraform: failed to complete the change'
  quiet:
    - message: 'Terraform has been successfully initialized!'
