id: ephemeral-storage-eviction
title: A pod is evicted over local disk use
severity: error
grace: 10m
confidence: high
summary: "{subject} was evicted over its use of local disk"
match:
  signature:
    patterns:
      - 'The node was low on resource: ephemeral-storage'
      - 'ephemeral local storage usage exceeds|exceeded its local ephemeral storage limit'
      - 'Usage of EmptyDir volume "[^"]+" exceeds the limit'
    about: [Pod]
explanation: >-
  The pod went over its own limit for local storage, or the node's disk filled and the kubelet
  made room. Logs, emptyDir volumes and files written inside the container all count.
next_steps:
  - text: Read which limit or threshold was passed.
    command: oc describe {object}
  - text: Check the node for DiskPressure.
    command: oc describe node {node}
  - text: Move the data to a persistent volume, raise the limit, or enlarge the node's disk.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/kubelet/eviction/helpers.go
examples:
  fires:
    - message: 'The node was low on resource: ephemeral-storage. Container web was using 9Gi, which exceeds its request of 0.'
    - message: 'Pod ephemeral local storage usage exceeds the total limit of containers 1Gi.'
    - message: 'Usage of EmptyDir volume "cache" exceeds the limit "1Gi".'
  quiet:
    - message: 'The node was low on resource: memory.'
