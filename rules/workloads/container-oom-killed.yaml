id: container-oom-killed
title: A container runs out of memory
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} is killed for running out of memory"
match:
  signature:
    patterns:
      - '\bOOMKilled\b'
    on: [Pod]
explanation: >-
  The kernel killed the container because it reached its memory limit, or because the whole node
  ran out of memory. A limit that used to be enough can be outgrown as the cluster gains objects.
next_steps:
  - text: See the container's limit and how often it was killed.
    command: oc describe {object}
  - text: See whether the node is short of memory too.
    command: oc adm top node {node}
  - text: Raise the limit where it is set, which may be a LimitRange or the configuration of an operator.
references:
  - https://github.com/cri-o/cri-o/blob/main/server/container_status.go
examples:
  fires:
    - message: 'OOMKilled'
  quiet:
    - message: 'Error'
    - message: 'ContainerStatusUnknown'
