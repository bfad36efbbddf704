id: in-cluster-config-used
title: A program uses its pod's service account
severity: note
confidence: medium
summary: "This message is harmless by itself: the program uses its pod's service account, as it should"
match:
  signature:
    patterns:
      - 'Neither --kubeconfig nor --master was specified\.\s+Using the inClusterConfig'
    harmless: true
explanation: >-
  The client library prints this whenever a program starts without a kubeconfig. In a pod that is
  the normal way to reach the API server, despite "This might not work". If it did not work, a
  separate error follows.
next_steps:
  - text: If the program fails, read the lines after this one.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/client-go/tools/clientcmd/client_config.go
examples:
  fires:
    - message: 'W0101 11:50:00.000000 1 client_config.go:618] Neither --kubeconfig nor --master was specified.  Using the inClusterConfig.  This might not work.'
  quiet:
    - message: 'error creating inClusterConfig, falling back to default config'
