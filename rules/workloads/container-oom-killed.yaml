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
    about: [Pod]
explanation: >-
  The kernel killed the container because it reached its memory limit, or because the whole node
  ran out of memory. A limit that used to be enough can be outgrown as the cluster gains objects.
next_steps:
  - text: Read the limit and the last state.
    command: oc describe {object}
    unless: limit
  - text: See whether the node is short of memory too.
    command: oc adm top node {node}
  - text: Raise the memory limit of container {container} from {limit}, where it is set, which may be a LimitRange or the configuration of an operator.
    risk: The pods restart, and may need nodes with more room.
  - text: Raise the memory limit where it is set or, if there is none, free memory on the node.
    risk: The pods restart, and may need nodes with more room.
    unless: limit
references:
  - https://github.com/cri-o/cri-o/blob/main/server/container_status.go
examples:
  fires:
    - message: 'OOMKilled'
  quiet:
    - message: 'Error'
    - message: 'ContainerStatusUnknown'
