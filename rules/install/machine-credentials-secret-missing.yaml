id: machine-credentials-secret-missing
title: The machine controller has no cloud credentials
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that the machine controller has no cloud credentials"
match:
  signature:
    patterns:
      - 'error getting credentials secret "[^"]+" in namespace.*not found|credentials secret openshift-machine-api/\S+ not found'
      - 'not found\. Expected CredentialsSecret to exist'
    general: true
explanation: >-
  No machines are created until the Secret that the providerSpec names exists in
  openshift-machine-api. The cloud credential operator makes it from a CredentialsRequest, early in an
  install. In Manual mode you must supply it yourself, usually with ccoctl.
next_steps:
  - text: See whether the request was provisioned, and why not.
    command: oc describe credentialsrequests -n openshift-cloud-credential-operator
  - text: Correct the root credentials or the Secret's name. In Manual mode, create the Secret.
    changes: true
references:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/vsphere/machine_scope.go
# Seen in https://github.com/openshift/cluster-api-provider-gcp/issues/162
examples:
  fires:
    - message: 'failed to create scope for machine: error getting credentials secret "gcp-cloud-credentials" in namespace "openshift-machine-api": Secret "gcp-cloud-credentials" not found'
  quiet:
    - message: 'Reconciling machine example'
