id: image-pull-unauthorized
title: A registry refuses the pull credentials
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} cannot pull {image}: the registry denies access"
match:
  signature:
    # The first pattern spans the whole error, so that a mirror's error outranks that of the
    # source registry, which a disconnected cluster can never reach.
    patterns:
      - '(?&mirrors)(?&image).*(?:(?&registry-denied)|401 Unauthorized|403 Forbidden)(?s:.*)\]\): '
      - '(?&pulling)(?&image).*(?:(?&registry-denied)|401 Unauthorized|403 Forbidden)'
    shared: "{registry}"
explanation: >-
  The pull secret has no entry for this registry, or the entry has expired or lacks access to the
  repository. Some registries give the same answer for a repository that does not exist.
next_steps:
  - text: Read the full error and the image name.
    command: oc describe {object}
  - text: Check that the cluster pull secret exists.
    command: oc get secret pull-secret -n openshift-config
  - text: Check the repository name, then renew the registry's entry in the cluster pull secret or the pod's own.
    changes: true
references:
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/image/v5/docker/errors.go
  - https://github.com/containerd/containerd/blob/main/core/remotes/docker/resolver.go
examples:
  fires:
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = reading manifest 1.4 in registry.example.com/shop/web: unauthorized: authentication required'
    - kind: Pod
      message: 'initializing source docker://registry.example.com/shop/web:1.4: unable to retrieve auth token: invalid username/password: unauthorized: Please login'
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": failed to pull and unpack image "registry.example.com/shop/web:1.4": failed to resolve reference "registry.example.com/shop/web:1.4": pull access denied, repository does not exist or may require authorization: authorization failed: no basic auth credentials'
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = Error response from daemon: unauthorized: authentication required'
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = (Mirrors also failed: [mirror.example.com:5000/shop/web:1.4: reading manifest 1.4 in mirror.example.com:5000/shop/web: authentication required]): registry.example.com/shop/web:1.4: pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp 192.0.2.7:443: i/o timeout'
  quiet:
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = reading manifest 1.4 in registry.example.com/shop/web: manifest unknown'
