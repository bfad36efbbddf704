id: hosted-secret-wrong
title: A Secret of a HostedCluster lacks the expected key
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} reports that a Secret of a HostedCluster lacks the expected key"
match:
  signature:
    patterns:
      - 'hostedcluster (?:pull|SSHKey) secret \S+ must have a \S+ key'
      - 'SSH key secret \S+ is missing the id_rsa\.pub key'
explanation: >-
  HyperShift reads fixed keys from the Secrets in the HostedCluster's namespace. The pull secret must
  be under .dockerconfigjson. The public SSH key must be under id_rsa.pub, whatever its type.
next_steps:
  - text: List the Secret's keys with oc describe secret.
  - text: Create the Secret again with the expected key.
    changes: true
references:
  - https://github.com/openshift/hypershift/blob/main/hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
examples:
  fires:
    - message: 'hostedcluster pull secret "example" must have a .dockerconfigjson key'
  quiet:
    - message: 'Required platform credentials are found'
