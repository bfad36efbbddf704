id: internal-registry-unreachable
title: The cluster's own registry cannot be reached
severity: error
grace: 10m
confidence: high
summary: "{subject} cannot pull its image: the cluster's own registry does not answer"
match:
  signature:
    patterns:
      - '(?&pulling)image-registry\.openshift-image-registry\.svc.*(?:no such host|i/o timeout|connection refused|no route to host|503 Service Unavailable)'
    follows: [image-registry, dns]
    shared: cluster
    outranks: [image-registry-unreachable]
explanation: >-
  The image is in the integrated registry, which is down, removed, or unknown to this node. Nodes
  learn the registry's address from an entry that the DNS operator's pods keep in /etc/hosts.
next_steps:
  - text: Check the registry and DNS operators.
    command: oc get clusteroperator image-registry dns
  - text: Check that the registry has ready pods.
    command: oc get pods,endpoints -n openshift-image-registry
references:
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/image/v5/docker/docker_client.go
examples:
  fires:
    - kind: Pod
      message: 'Failed to pull image "image-registry.openshift-image-registry.svc:5000/shop/web:1.4": pinging container registry image-registry.openshift-image-registry.svc:5000: Get "https://image-registry.openshift-image-registry.svc:5000/v2/": dial tcp 172.30.4.9:5000: connect: connection refused'
  quiet:
    - kind: Pod
      message: 'Failed to pull image "image-registry.openshift-image-registry.svc:5000/shop/web:1.4": reading manifest 1.4 in image-registry.openshift-image-registry.svc:5000/shop/web: manifest unknown'
