id: secret-missing
title: A Secret is missing
severity: error
grace: 10m
confidence: high
summary: "{subject} does not exist, and {victim} needs it"
match:
  signature:
    # Anchored to the kubelet's forms: a program's own log may use the same words for an object in
    # another namespace.
    patterns:
      - '(?:^|Error: |for volume "[^"]+" : (?:\[.*)?)secrets? "(?P<secret>[^"]+)" not found'
      - 'credentials secret [\w-]+/(?P<secret>[\w.-]+).* not found'
    about: [Pod, Machine]
    blame: {kind: Secret, namespace: "{namespace}", name: "{secret}"}
explanation: >-
  The kubelet starts no container until every Secret that its pod mounts or reads exists, and a
  Machine needs its credentials Secret. The Secret was deleted, is misspelt where it is referred
  to, or its controller has not made it.
next_steps:
  - text: See whether it exists now, perhaps under a similar name.
    command: oc get secrets -n {namespace}
  - text: Restore the Secret, or correct the configuration that names it.
    changes: true
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/volume/secret/secret.go
  - https://github.com/openshift/machine-api-provider-aws/blob/main/pkg/client/client.go
examples:
  fires:
    - cause: Secret/example/web-tls
      message: 'MountVolume.SetUp failed for volume "tls" : secret "web-tls" not found'
    - cause: Secret/example/web-db
      message: 'Error: secrets "web-db" not found'
    - cause: Secret/example/web-db
      message: 'secret "web-db" not found'
    - cause: Secret/example/aws-cloud-credentials
      kind: Machine
      message: 'aws credentials secret openshift-machine-api/aws-cloud-credentials: Secret "aws-cloud-credentials" not found not found'
  quiet:
    - message: 'MountVolume.SetUp failed for volume "tls" : failed to sync secret cache: timed out waiting for the condition'
    - message: 'E0502 10:00:00.000000       1 sync.go:80] reading from namespace other: secret "web-tls" not found'
