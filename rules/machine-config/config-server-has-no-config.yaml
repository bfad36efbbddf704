id: config-server-has-no-config
title: The machine config server has no config for a machine yet
severity: warning
grace: 10m
confidence: medium
summary: "{subject} gets no Ignition config from the machine config server"
match:
  signature:
    patterns:
      - 'GET result: Internal Server Error'
      - 'refusing to serve bootstrap configuration to pool'
      - 'couldn''t get config for req: '
    general: true
explanation: >-
  The server on port 22623 answers, but does not serve this pool. During an install this is normal for
  workers: the bootstrap machine serves only control plane machines, and workers retry until the control
  plane takes over. If it lasts, bootstrap has not finished, the bootstrap machine is still in the load
  balancer, or the pool has no rendered config.
next_steps:
  - text: During an install, find out whether bootstrap has finished.
    command: openshift-install wait-for bootstrap-complete
  - text: On a running cluster, read the server's log.
    command: oc logs -n openshift-machine-config-operator -l k8s-app=machine-config-server
  - text: When bootstrap has finished, remove the bootstrap machine from the load balancer for ports 6443 and 22623.
    changes: true
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/server/api.go
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/server/bootstrap_server.go
# Seen in https://github.com/redhat-cop/ocp4-helpernode/issues/153
examples:
  fires:
    - message: 'ignition[776]: GET result: Internal Server Error'
  quiet:
    - message: 'ignition[776]: GET result: OK'
