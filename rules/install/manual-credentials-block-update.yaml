id: manual-credentials-block-update
title: Manual cloud credentials are not marked ready for the update
severity: warning
grace: 0m
persistent: true
confidence: medium
summary: "The next minor update waits for manually managed cloud credentials"
match:
  signature:
    patterns:
      - 'Upgradeable annotation \S+ on cloudcredential\.operator\.openshift\.io/cluster object needs updating'
    general: true
explanation: >-
  In manual credentials mode, an administrator must prepare the cloud permissions for each new minor
  version and then say so with an annotation. The running cluster and patch updates are not affected.
next_steps:
  - text: Extract the CredentialsRequests of the target release with oc adm release extract, and compare them with the current ones.
  - text: Update the credentials. Then set the annotation cloudcredential.openshift.io/upgradeable-to on cloudcredential/cluster to the target version.
    risk: If you set the annotation before the credentials are ready, operators can fail during the update.
references:
  - https://github.com/openshift/cloud-credential-operator/blob/master/pkg/operator/utils/utils.go
examples:
  fires:
    - message: 'Upgradeable annotation cloudcredential.openshift.io/upgradeable-to on cloudcredential.operator.openshift.io/cluster object needs updating before upgrade.'
  quiet:
    - message: 'operator set to disabled / manual mode'
