id: cloud-resource-missing
title: A cloud resource does not exist
severity: error
grace: 10m
confidence: medium
summary: "{subject} needs a cloud resource that does not exist: {error}"
match:
  signature:
    classes: [cloud-not-found]
    general: true
explanation: >-
  The provider has no such resource in this account and region. The ID is wrong or for another
  region, it was deleted, or it is so new that the API does not show it yet.
next_steps:
  - text: Look it up with the provider's CLI, using the same credentials and region. Then find where its ID is configured.
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
examples:
  fires:
    - message: 'InvalidVolume.NotFound: The volume ''vol-0a'' does not exist'
  quiet:
    - message: 'InvalidClientTokenId: invalid'
