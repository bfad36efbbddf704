id: node-kubelet-health-failing
title: The machine-config daemon finds the kubelet unhealthy
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that the machine-config daemon finds the kubelet unhealthy"
match:
  signature:
    patterns:
      - 'kubelet health check has failed \d+ times|Kubelet Healthz Endpoint returned: '
    general: true
explanation: >-
  The daemon polls the kubelet's local health endpoint. A few failures are normal while the kubelet
  restarts. If they go on, the kubelet is down or overloaded, often after a bad kubelet setting or
  because CRI-O does not run.
next_steps:
  - text: On the node, read both logs.
    command: journalctl -b -u kubelet -u crio
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/daemon.go
examples:
  fires:
    - message: 'kubelet health check has failed 3 times: Kubelet Healthz Endpoint returned: [-]syncloop failed'
  quiet:
    - message: 'Enabling Kubelet Healthz Monitor'
