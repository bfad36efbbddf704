id: image-pull-rate-limited
title: A registry limits the rate of pulls
severity: error
grace: 10m
confidence: high
summary: "{subject} cannot pull {image}: the registry is limiting pulls"
match:
  signature:
    patterns:
      - '(?&pulling)(?&image).*(?:toomanyrequests|too many requests|429 Too Many Requests)'
    shared: "{registry}"
explanation: >-
  The registry turns pulls away because this account or address has made too many. Nodes behind
  one gateway share a single allowance for anonymous pulls.
next_steps:
  - text: Read the full error and the image name.
    command: oc describe {object}
  - text: Add credentials for the registry to the pull secret, or mirror the image.
    changes: true
references:
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/image/v5/docker/errors.go
examples:
  fires:
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = reading manifest 1.4 in registry.example.com/shop/web: toomanyrequests: You have reached your pull rate limit'
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": failed to pull and unpack image "registry.example.com/shop/web:1.4": failed to resolve reference "registry.example.com/shop/web:1.4": unexpected status from HEAD request to https://registry.example.com/v2/shop/web/manifests/1.4: 429 Too Many Requests'
  quiet:
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = reading manifest 1.4 in registry.example.com/shop/web: unauthorized: authentication required'
