id: container-memory-limit-too-low
title: A memory limit is too low to start a container
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} has a memory limit that is too low to start a container"
match:
  signature:
    patterns:
      - 'set memory limit \d+ too low; should be at least'
      - 'container init was OOM-killed \(memory limit too low'
      - 'OOM: the memory limit could be too low'
    outranks: [pod-sandbox-failed]
explanation: >-
  The runtime needs a few megabytes to start any container. The unit is often wrong: 512m means about
  half a byte, and 512Mi is what was meant.
next_steps:
  - text: Read the containers' memory limits, and the namespace's defaults.
    command: oc get limitranges -o yaml --namespace={namespace?}
  - text: Raise the limit, and write it with Mi or Gi.
    changes: true
references:
  - https://github.com/cri-o/cri-o/blob/main/internal/config/cgmgr/cgmgr_linux.go
  - https://github.com/opencontainers/runc/blob/main/libcontainer/process_linux.go
  - https://github.com/containers/crun/blob/main/src/libcrun/container.c
examples:
  fires:
    - message: 'Error: set memory limit 524288 too low; should be at least 12582912 bytes'
    - message: 'runc create failed: unable to start container process: container init was OOM-killed (memory limit too low?)'
  quiet:
    - message: 'set memory limit 536870912'
