id: credentials-request-other-platform
title: A CredentialsRequest is for another cloud
severity: note
confidence: medium
summary: "This message is harmless by itself: the request is for a platform that this cluster does not use"
match:
  signature:
    patterns:
      - 'CredentialsRequest is not for platform \w+'
    harmless: true
explanation: >-
  A release holds credentials requests for every cloud, and the operator ignores those for the others.
  They stay unprovisioned on every cluster. It matters only if the request is your own and has the
  wrong provider kind.
next_steps:
  - text: If credentials are missing, read the operator's conditions.
    command: oc describe clusteroperator cloud-credential
# Seen in https://github.com/openshift/installer/issues/4907
examples:
  fires:
    - message: 'message: CredentialsRequest is not for platform GCP'
  quiet:
    - message: '1 of 5 credentials requests are failing to sync.'
