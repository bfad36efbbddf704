id: container-name-in-use
title: A container of that name already exists
severity: error
grace: 10m
confidence: medium
summary: "An older container still has the name {taken}"
match:
  signature:
    patterns:
      - 'the container name "(?P<taken>[^"]+)" is already in use by'
    general: true
    outranks: [object-exists]
explanation: >-
  An earlier run left its container behind, often after a crash or a reboot. When a unit such as
  bootkube repeats this, the first failure in its log is the real one.
next_steps:
  - text: List all containers, including those that only storage knows.
    command: podman ps --all --external
  - text: If the old container is no longer needed, remove it with podman rm.
    risk: Its log and the files that it wrote are lost.
references:
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/storage/containers.go
examples:
  fires:
    - message: 'Error: creating container storage: the container name "registry" is already in use by 0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b. You have to remove that container to be able to reuse that name: that name is already in use'
  quiet:
    - message: 'the container name "registry" is valid'
