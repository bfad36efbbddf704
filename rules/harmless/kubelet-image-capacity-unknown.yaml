id: kubelet-image-capacity-unknown
title: The kubelet has no disk statistics yet
severity: note
confidence: medium
summary: "This message is harmless by itself: the kubelet has just started and has not measured its disk"
match:
  signature:
    patterns:
      - 'invalid capacity 0 on image filesystem'
    harmless: true
explanation: >-
  The kubelet checks its image disk once before its statistics are ready. It matters only if it repeats
  for minutes, which means that the kubelet keeps restarting or cannot read CRI-O's storage.
next_steps:
  - text: If it repeats, read the kubelet's journal for the reason of the restarts.
references:
  - https://github.com/openshift/kubernetes/blob/master/pkg/kubelet/images/image_gc_manager.go
examples:
  fires:
    - message: 'Warning InvalidDiskCapacity invalid capacity 0 on image filesystem'
  quiet:
    - message: 'no space left on device'
