id: client-config-missing
title: A client has no cluster configuration
severity: error
grace: 10m
confidence: medium
summary: "{subject} finds neither a kubeconfig nor a pod's service account"
match:
  signature:
    patterns:
      - 'unable to load in-cluster configuration, KUBERNETES_SERVICE_HOST'
    general: true
explanation: >-
  The program does not know which cluster to talk to. Outside a pod it needs a kubeconfig, and
  KUBECONFIG is unset or names a missing or empty file. This often happens under sudo, in CI or in a
  local container. Inside a pod it needs the mounted service account token.
next_steps:
  - text: Check the kubeconfig as the user that runs the program.
    command: oc config current-context
  - text: Set KUBECONFIG to a valid file, or run oc login. In a pod, check that automountServiceAccountToken is not false.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/client-go/rest/config.go
examples:
  fires:
    - message: 'unable to load in-cluster configuration, KUBERNETES_SERVICE_HOST and KUBERNETES_SERVICE_PORT must be defined'
  quiet:
    - message: 'Using in-cluster configuration'
