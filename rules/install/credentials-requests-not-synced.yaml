id: credentials-requests-not-synced
title: Cloud credentials for operators are not provided
severity: error
grace: 10m
confidence: medium
summary: "The cloud-credential operator cannot provide credentials to other operators"
match:
  signature:
    patterns:
      - '\d+ of \d+ credentials requests are failing to sync'
      - 'cloud credentials insufficient to satisfy credentials request'
      - 'unable to fetch root cloud cred secret'
    general: true
explanation: >-
  The cloud-credential operator makes a Secret for each CredentialsRequest from the root credentials
  in kube-system. Those are missing, expired or too weak, or the API of the cloud cannot be reached.
  The conditions of each request say which.
next_steps:
  - text: Read status.conditions of the requests that are not provisioned.
    command: oc get credentialsrequests -n openshift-cloud-credential-operator -o yaml
  - text: If the root credentials are at fault, put working ones into their Secret in kube-system.
    changes: true
references:
  - https://github.com/openshift/cloud-credential-operator/blob/master/pkg/operator/credentialsrequest/status.go
examples:
  fires:
    - message: '2 of 5 credentials requests are failing to sync.'
  quiet:
    - message: '5 of 5 credentials requests provisioned and reconciled.'
