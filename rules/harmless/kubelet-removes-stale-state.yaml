id: kubelet-removes-stale-state
title: The kubelet forgets a finished container
severity: note
confidence: medium
summary: "This message is harmless by itself: the kubelet dropped the CPU and memory records of a finished container"
match:
  signature:
    patterns:
      - 'RemoveStaleState(?:: removing container| removing state)'
    harmless: true
explanation: >-
  The CPU and memory managers write this after a container has ended. Some releases log it as an
  error. It does not remove a running container.
next_steps:
  - text: If a pod ended unexpectedly, read its events and its last state.
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/cm/memorymanager/memory_manager.go
examples:
  fires:
    - message: 'E0301 10:00:00.000000    2110 cpu_manager.go:395] "RemoveStaleState: removing container" podUID="11111111-2222-4333-8444-555555555555" containerName="web"'
  quiet:
    - message: '"RemoveStaleState: failed to remove container" podUID="11111111-2222-4333-8444-555555555555"'
