id: oc-has-no-cluster
title: oc does not know which cluster to use
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "The client has no usable kubeconfig"
match:
  signature:
    patterns:
      - 'Missing or incomplete configuration info'
      - 'no configuration has been provided, try setting KUBERNETES_MASTER'
      - 'The connection to the server localhost:8080 was refused'
      - 'context was not found for specified context'
      - 'no context exists with the name: '
      - '(?:localhost|127\.0\.0\.1):8080/api\S* dial tcp \S+ connect: connection refused'
explanation: >-
  The client found no kubeconfig, or the context that it should use is not in it. Without one, some
  clients try localhost:8080. KUBECONFIG is usually unset or wrong in this shell, or the command runs
  under sudo or as another user. It says nothing about the health of the cluster.
next_steps:
  - text: See which contexts the client knows.
    command: oc config get-contexts
  - text: Run oc login with the API URL, or set KUBECONFIG to auth/kubeconfig in the install directory.
    changes: true
references:
  - https://github.com/kubernetes/cli-runtime/blob/master/pkg/genericclioptions/client_config.go
  - https://github.com/kubernetes/client-go/blob/master/tools/clientcmd/validation.go
examples:
  fires:
    - message: 'error: Missing or incomplete configuration info.  Please point to an existing, complete config file:'
    - message: 'The connection to the server localhost:8080 was refused - did you specify the right host or port?'
  quiet:
    - message: 'The connection to the server api.example.com:6443 was refused - did you specify the right host or port?'
