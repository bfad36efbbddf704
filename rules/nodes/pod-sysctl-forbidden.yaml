id: pod-sysctl-forbidden
title: A node does not allow a pod's sysctl
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} sets a sysctl that its node does not allow"
match:
  signature:
    patterns:
      - 'forbidden sysctl: "'
explanation: >-
  The kubelet accepts only safe sysctls, and unsafe ones that are listed in allowedUnsafeSysctls.
  Network sysctls are never allowed with hostNetwork. A Deployment keeps creating pods that fail with
  SysctlForbidden.
next_steps:
  - text: See which sysctls the nodes allow.
    command: oc get kubeletconfig -o yaml
  - text: Remove the sysctl from the pod, or allow it for one pool with a KubeletConfig.
    risk: An unsafe sysctl can affect other pods on the node, and the change reboots the pool.
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/sysctl/allowlist.go
examples:
  fires:
    - message: 'Pod was rejected: forbidden sysctl: "net.core.somaxconn" not allowlisted'
  quiet:
    - message: 'Setting sysctl net.core.somaxconn'
