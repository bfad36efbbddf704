id: pull-secret-not-found
title: A pod names a pull secret that the kubelet cannot get
severity: warning
grace: 10m
confidence: medium
summary: "{subject} names a pull secret that the kubelet cannot get"
match:
  signature:
    patterns:
      - 'Unable to retrieve some image pull secrets'
    general: true
explanation: >-
  A name in imagePullSecrets of the pod or its service account has no Secret in that namespace. The
  pull goes on without it, so this matters only if the pull then fails. Pods keep the name of a
  generated dockercfg Secret after that Secret was replaced.
next_steps:
  - text: Compare the names in the message with the Secrets in the pod's namespace.
    command: oc get secrets --namespace={namespace?}
  - text: Create the Secret or remove its name, then create the pod again.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/kubelet_pods.go
examples:
  fires:
    - message: 'Unable to retrieve some image pull secrets (default-dockercfg-abcde); attempting to pull the image may not succeed.'
  quiet:
    - message: 'Successfully pulled image "registry.example.com/shop/web:1"'
