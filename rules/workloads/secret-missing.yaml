id: secret-missing
title: A Secret is missing
severity: error
grace: 10m
confidence: high
summary: "{subject} does not exist, and something needs it"
match:
  signature:
    patterns:
      - 'secrets? "(?P<secret>[^"]+)" not found'
    on: [Pod]
    blame: {kind: Secret, namespace: "{namespace}", name: "{secret}"}
explanation: >-
  The kubelet starts no container until every Secret that its pod mounts or reads exists.
  The Secret was deleted, is misspelt where it is referred to, or its controller has not made it.
next_steps:
  - text: See whether it exists now, perhaps under a similar name.
    command: oc get secrets -n {namespace}
  - text: Restore the Secret, or correct the configuration that names it.
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/volume/secret/secret.go
examples:
  fires:
    - message: 'MountVolume.SetUp failed for volume "tls" : secret "web-tls" not found'
  quiet:
    - message: 'MountVolume.SetUp failed for volume "tls" : failed to sync secret cache: timed out waiting for the condition'
