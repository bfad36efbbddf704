id: image-pull-qps-exceeded
title: The kubelet limits its own image pulls
severity: warning
grace: 10m
confidence: medium
summary: "The kubelet delayed an image pull because too many began at once"
match:
  signature:
    patterns:
      - 'pull QPS exceeded'
    general: true
    outranks: [image-pull-failed]
explanation: >-
  This limit is the kubelet's own, not the registry's. It is reached when many pods start on one node,
  for example after a reboot or a drain. The kubelet tries again and the pods start later.
next_steps:
  - text: Wait a few minutes, then check that the pods have started.
  - text: If it happens often, use imagePullPolicy IfNotPresent, or raise registryPullQPS and registryBurst in a KubeletConfig.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/images/helpers.go
examples:
  fires:
    - message: 'Failed to pull image "registry.example.com/shop/web:1": pull QPS exceeded'
  quiet:
    - message: 'FLAG: --registry-qps="5"'
