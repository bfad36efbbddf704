id: rootless-id-range-missing
title: Rootless Podman lacks user IDs
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "Rootless Podman or Buildah has too few user or group IDs for this image"
match:
  signature:
    patterns:
      - 'potentially insufficient UIDs or GIDs available in (?:the )?user namespace'
      - 'no subuid ranges found for user'
      - 'cannot set up namespace using "[^"]*new[ug]idmap"'
explanation: >-
  A rootless container maps its users to the ranges in /etc/subuid and /etc/subgid. The user has no
  range, the image has a file whose owner is outside the range, or newuidmap may not run. Inside a
  pod, the security context often forbids the mapping.
next_steps:
  - text: See the ranges.
    command: cat /etc/subuid /etc/subgid
  - text: Give the user a range of at least 65536 IDs in both files, then run podman system migrate.
    risk: The migration stops the user's running containers.
references:
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/storage/pkg/chunked/filesystem_linux.go
  - https://github.com/containers/podman/blob/main/troubleshooting.md
  - https://github.com/containers/podman/blob/main/pkg/rootless/rootless_linux.go
examples:
  fires:
    - message: 'potentially insufficient UIDs or GIDs available in user namespace (requested 0:42 for /etc/shadow): Check /etc/subuid and /etc/subgid'
  quiet:
    - message: 'Using subuid range 100000:65536'
