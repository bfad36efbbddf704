id: kubelet-reclaims-resources
title: The kubelet evicts pods to free a resource
severity: error
grace: 10m
confidence: medium
summary: "A node is short of disk, memory or process IDs, and the kubelet tries to free some"
match:
  signature:
    patterns:
      - '[Ee]viction manager: (?:attempting to reclaim|must evict pod\(s\) to reclaim|unable to evict any pods|eviction thresholds have been met)'
    general: true
explanation: >-
  The node passed an eviction threshold for the resource that the message names. Ephemeral storage
  means the disk under /var. The kubelet first removes dead containers and unused images, then evicts
  pods, but never critical ones.
next_steps:
  - text: See which pressure the node reports.
    command: oc describe nodes
  - text: Set limits on the pods that use the most, or give the node more disk or memory.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/eviction/eviction_manager.go
examples:
  fires:
    - message: '"Eviction manager: attempting to reclaim" resourceName="ephemeral-storage"'
  quiet:
    - message: '"Eviction manager: starting control loop"'
