id: volume-key-missing
title: A mounted Secret or ConfigMap lacks a key
severity: error
grace: 10m
confidence: high
summary: "{subject} cannot mount volume {volume}: its source has no key {key}"
match:
  signature:
    patterns:
      - 'for volume "(?P<volume>[^"]+)" : .*references non-existent (?:secret|config) key: (?P<key>[\w.-]+)'
    about: [Pod]
explanation: >-
  The volume lists a key that its Secret or ConfigMap does not hold. Keys such as a CA bundle are
  filled in by a controller, so check that controller if the key is of that kind.
next_steps:
  - text: Find the Secret or ConfigMap behind the volume.
    command: oc describe {object}
  - text: Add the key, or correct the volume's items.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/volume/configmap/configmap.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/volume/secret/secret.go
examples:
  fires:
    - message: 'MountVolume.SetUp failed for volume "ca" : configmap references non-existent config key: ca-bundle.crt'
    - message: 'MountVolume.SetUp failed for volume "tls" : references non-existent secret key: tls.key'
  quiet:
    - message: 'MountVolume.SetUp failed for volume "tls" : secret "web-tls" not found'
