id: image-gc-frees-too-little
title: Image clean-up cannot free enough disk space
severity: error
grace: 10m
confidence: medium
summary: "A node's disk is nearly full, and removing unused images does not free enough"
match:
  signature:
    patterns:
      - '[Ff]ailed to garbage collect required amount of images'
      - 'Insufficient free disk space on the node''s image filesystem'
      - 'wanted to free \d+ bytes, but freed \d+ bytes'
explanation: >-
  The kubelet removes unused images when the disk passes 85% by default. Here the space is taken by
  images in use, logs, emptyDir volumes or files that containers wrote. The node will report
  DiskPressure and evict pods if the disk fills further.
next_steps:
  - text: On the node, see what takes the space.
    command: du -xh --max-depth=3 /var
  - text: Limit the workload that fills the disk, or enlarge the disk.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/images/image_gc_manager.go
examples:
  fires:
    - message: 'Failed to garbage collect required amount of images. Attempted to free 5368709120 bytes, but only found 0 bytes eligible to free.'
  quiet:
    - message: '"Image garbage collection succeeded"'
