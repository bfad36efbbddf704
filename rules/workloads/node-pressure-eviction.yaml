id: node-pressure-eviction
title: A node under pressure turns a pod away
severity: error
grace: 10m
confidence: medium
summary: "{subject} was evicted or refused by a node under pressure"
match:
  signature:
    patterns:
      - 'The node was low on resource: (?:memory|pids|inodes)'
      - 'The node had condition: \[?\w+Pressure'
    about: [Pod]
    follows: [Node]
explanation: >-
  The node ran short of memory, disk or process IDs, and the kubelet protects it by removing or
  refusing pods. The pod that was removed is not always the one that used the most.
next_steps:
  - text: Read the node's conditions.
    command: oc describe node {node}
  - text: Look for the heaviest pods.
    command: oc adm top pods -A --sort-by=memory
  - text: Free what the node lacks, and give the heaviest pods requests that match their use.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/kubelet/eviction/helpers.go
examples:
  fires:
    - message: 'The node was low on resource: memory. Container web was using 2Gi, which exceeds its request of 100Mi.'
    - message: 'Pod was rejected: The node had condition: [DiskPressure]. '
  quiet:
    - message: 'The node was low on resource: ephemeral-storage.'
