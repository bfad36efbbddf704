id: image-registry-unreachable
title: An image registry cannot be reached
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} cannot pull its image: {registry} does not answer"
match:
  signature:
    # The first pattern spans the whole error, so that a mirror's error outranks that of the
    # source registry, which a disconnected cluster can never reach.
    patterns:
      - '(?&mirrors)(?&image).*(?:(?&name-unknown)|(?&lookup-failed)|(?&timeout)|(?&connection-refused)|(?&reset)|(?&no-route)|(?&unavailable)|registry is unavailable)(?s:.*)\]\): '
      - '(?&pulling)(?&image).*(?:(?&name-unknown)|(?&lookup-failed)|(?&timeout)|(?&connection-refused)|(?&reset)|(?&no-route)|(?&unavailable)|registry is unavailable)'
    shared: "{registry}"
explanation: >-
  The node could not resolve the registry's name, could not connect, or got a gateway error. Pulls
  use the node's own DNS, routes and proxy settings. In a disconnected cluster this also happens
  when no mirror is configured for the image.
next_steps:
  - text: Read the full error and the image name.
    command: oc describe {object}
  - text: See which mirrors apply (before 4.13, list only imagecontentsourcepolicy).
    command: oc get imagecontentsourcepolicy,imagedigestmirrorset,imagetagmirrorset -o yaml
  - text: From the node, check DNS, the firewall and the proxy on the way to the registry.
  - text: Open the way from the nodes to {registry}, or mirror the image.
    changes: true
references:
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/image/v5/docker/docker_client.go
  - https://github.com/containerd/containerd/blob/main/core/remotes/docker/resolver.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/kubelet/images/image_manager.go
examples:
  fires:
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp: lookup registry.example.com on 192.0.2.2:53: no such host'
    - kind: Pod
      message: 'rpc error: code = Unknown desc = error pinging docker registry registry.example.com:5000: Get https://registry.example.com:5000/v2/: dial tcp 192.0.2.7:5000: connect: connection refused'
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": failed to pull and unpack image "registry.example.com/shop/web:1.4": failed to resolve reference "registry.example.com/shop/web:1.4": failed to do request: Head "https://registry.example.com/v2/shop/web/manifests/1.4": dial tcp 192.0.2.7:443: i/o timeout'
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = (Mirrors also failed: [mirror.example.com:5000/shop/web:1.4: pinging container registry mirror.example.com:5000: Get "https://mirror.example.com:5000/v2/": dial tcp 192.0.2.8:5000: connect: no route to host]): registry.example.com/shop/web:1.4: pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp 192.0.2.7:443: i/o timeout'
  quiet:
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = (Mirrors also failed: [mirror.example.com:5000/shop/web:1.4: reading manifest 1.4 in mirror.example.com:5000/shop/web: manifest unknown]): registry.example.com/shop/web:1.4: pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp 192.0.2.7:443: i/o timeout'
