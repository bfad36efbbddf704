id: image-name-invalid
title: An image name cannot be used
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} names an image that is malformed or ambiguous"
match:
  signature:
    patterns:
      - 'Failed to apply default image tag "(?P<registry>[^"/]*)[^"]*": '
      - 'short-name "(?P<registry>[^"/]+)[^"]*" did not resolve to an alias'
      - 'short name mode is enforcing, but image name (?P<registry>[^\s/]+)\S* returns ambiguous list'
    shared: "{registry}"
explanation: >-
  The reference is not a valid image name, or leaves out the registry where the runtime will not
  guess one. Look for capital letters, spaces or a template variable that was never filled in.
next_steps:
  - text: Read the full error and the image name.
    command: oc describe {object}
  - text: Give the full name, as registry/repository:tag or registry/repository@digest, in the workload that owns the pod.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/kubelet/images/image_manager.go
  - https://github.com/cri-o/cri-o/blob/main/internal/storage/image.go
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/image/v5/pkg/shortnames/shortnames.go
examples:
  fires:
    - kind: Pod
      message: 'Failed to apply default image tag "registry.example.com/Shop/web": couldn''t parse image name "registry.example.com/Shop/web": invalid reference format: repository name must be lowercase'
    - kind: Pod
      message: 'short-name "web:1.4" did not resolve to an alias and no unqualified-search registries are defined in "/etc/containers/registries.conf"'
    - kind: Pod
      message: 'short name mode is enforcing, but image name web:1.4 returns ambiguous list'
  quiet:
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = reading manifest 1.4 in registry.example.com/shop/web: manifest unknown'
