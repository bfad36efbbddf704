id: image-pull-failed
title: An image cannot be pulled
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot pull {image}"
match:
  signature:
    patterns:
      - '(?:Failed to pull|Back-off pulling) image "(?&image)'
      - 'Container image "(?&image)[^"]*" is not present with pull policy of Never'
    shared: "{registry}"
explanation: >-
  The node cannot get the image, and the gathered text does not say why in a known form. The
  reason is in the pod's Failed event, which expires after a few hours, and in the container
  runtime's log.
next_steps:
  - text: Read the full error and the image name.
    command: oc describe {object}
  - text: Read the runtime's log on the node.
    command: oc adm node-logs {node} -u crio --tail=200
  - text: Correct the image's name, or what the runtime's error names.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/kubernetes/pkg/kubelet/images/image_manager.go
examples:
  fires:
    - kind: Pod
      message: 'Back-off pulling image "registry.example.com/shop/web@sha256:0a1b2c"'
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = context canceled'
    - kind: Pod
      message: 'Container image "web:1.4" is not present with pull policy of Never'
  quiet:
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = reading manifest 1.4 in registry.example.com/shop/web: manifest unknown'
    - kind: Pod
      message: 'Pulling image "registry.example.com/shop/web:1.4"'
