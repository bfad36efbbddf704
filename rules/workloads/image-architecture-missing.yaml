id: image-architecture-missing
title: An image is not built for the node's architecture
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} cannot pull {image}: it has no build for the node's architecture"
match:
  signature:
    patterns:
      - '(?&pulling)(?&image).*(?:no image found in (?:manifest list|image index) for architecture|no match for platform in manifest)'
    shared: "{registry}"
explanation: >-
  The image lists several builds, and none is for this node's processor. Mirroring with a platform
  filter can drop the one that is needed.
next_steps:
  - text: Compare the nodes' architectures with those of the image.
    command: oc get nodes -L kubernetes.io/arch
  - text: Publish the missing build, or keep the pod on nodes that the image supports.
    changes: true
references:
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/image/v5/internal/manifest/oci_index.go
  - https://github.com/containerd/containerd/blob/main/core/images/handlers.go
examples:
  fires:
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = choosing image instance: no image found in image index for architecture "arm64", variant "v8", OS "linux"'
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": failed to pull and unpack image "registry.example.com/shop/web:1.4": no match for platform in manifest: not found'
  quiet:
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = reading manifest 1.4 in registry.example.com/shop/web: manifest unknown'
