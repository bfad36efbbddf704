id: configmap-missing
title: A ConfigMap is missing
severity: error
grace: 10m
confidence: high
summary: "{subject} does not exist, and {victim} needs it"
match:
  signature:
    # Anchored to the kubelet's forms: a program's own log may use the same words for an object in
    # another namespace.
    patterns:
      - '(?:^|Error: |for volume "[^"]+" : (?:\[.*)?)configmaps? "(?P<configmap>[^"]+)" not found'
    about: [Pod]
    blame: {kind: ConfigMap, namespace: "{namespace}", name: "{configmap}"}
explanation: >-
  The kubelet starts no container until every ConfigMap that its pod mounts or reads exists. The
  ConfigMap was deleted, is misspelt where it is referred to, or its controller has not made it.
next_steps:
  - text: See whether it exists now, perhaps under a similar name.
    command: oc get configmaps -n {namespace}
  - text: Restore the ConfigMap, or correct the configuration that names it.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/volume/configmap/configmap.go
examples:
  fires:
    - cause: ConfigMap/example/web-config
      message: 'MountVolume.SetUp failed for volume "config" : configmap "web-config" not found'
    - cause: ConfigMap/example/web-config
      message: 'Error: configmaps "web-config" not found'
    - cause: ConfigMap/example/web-config
      message: 'configmap "web-config" not found'
  quiet:
    - message: 'MountVolume.SetUp failed for volume "config" : failed to sync configmap cache: timed out waiting for the condition'
    - message: 'W0502 10:00:00.000000       1 auth.go:80] lookup in kube-system: configmaps "client-ca" not found'
