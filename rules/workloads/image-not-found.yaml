id: image-not-found
title: An image is not in its registry
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} cannot pull {image}: the registry does not have it"
match:
  signature:
    # The first pattern spans the whole error, so that a mirror's error outranks that of the
    # source registry, which a disconnected cluster can never reach.
    patterns:
      - '(?&mirrors)(?&image).*(?:(?&image-unknown)|:[\w.-]+: not found|404 Not Found)(?s:.*)\]\): '
      - '(?&pulling)(?&image).*(?:(?&image-unknown)|:[\w.-]+: not found|404 Not Found)'
explanation: >-
  The registry answered, but has no such repository, tag or digest. The name is wrong, the image
  was removed, or it was never copied to the mirror.
next_steps:
  - text: Read the full error and the image name.
    command: oc describe {object}
  - text: See which mirrors apply (before 4.13, list only imagecontentsourcepolicy).
    command: oc get imagecontentsourcepolicy,imagedigestmirrorset,imagetagmirrorset -o yaml
  - text: Push or mirror the image, or correct the reference to it.
    changes: true
references:
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/image/v5/docker/docker_client.go
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/image/v5/docker/docker_image_src.go
  - https://github.com/containerd/containerd/blob/main/core/remotes/docker/resolver.go
examples:
  fires:
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = reading manifest 1.4 in registry.example.com/shop/web: manifest unknown'
    - kind: Pod
      message: 'rpc error: code = Unknown desc = Error reading manifest 1.4 in registry.example.com/shop/web: manifest unknown: manifest unknown'
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": failed to pull and unpack image "registry.example.com/shop/web:1.4": failed to resolve reference "registry.example.com/shop/web:1.4": registry.example.com/shop/web:1.4: not found'
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = Error response from daemon: manifest for registry.example.com/shop/web:1.4 not found: manifest unknown'
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = (Mirrors also failed: [mirror.example.com:5000/shop/web:1.4: reading manifest 1.4 in mirror.example.com:5000/shop/web: manifest unknown]): registry.example.com/shop/web:1.4: pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp 192.0.2.7:443: i/o timeout'
  quiet:
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = reading manifest 1.4 in registry.example.com/shop/web: unauthorized: authentication required'
    - kind: Pod
      message: 'Back-off pulling image "registry.example.com/shop/web:1.4"'
