id: kubelet-statistics-not-ready
title: The kubelet has no disk statistics yet
severity: note
confidence: medium
summary: "This message is harmless by itself: the kubelet had no disk statistics yet when it started"
match:
  signature:
    patterns:
      - 'Image garbage collection failed once\. Stats initialization may not have completed yet'
    harmless: true
explanation: >-
  The first image clean-up runs before the kubelet has measured the disks. The next one works. If
  "failed multiple times in a row" follows, that is a real fault.
next_steps:
  - text: If the node reports DiskPressure, check the free space under /var.
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/kubelet.go
examples:
  fires:
    - message: '"Image garbage collection failed once. Stats initialization may not have completed yet" err="failed to get imageFs info: unable to find data in memory cache"'
  quiet:
    - message: '"Image garbage collection failed multiple times in a row" err="invalid capacity 0 on image filesystem"'
