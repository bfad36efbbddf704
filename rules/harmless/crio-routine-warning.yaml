id: crio-routine-warning
title: CRI-O writes a routine warning
severity: note
confidence: medium
summary: "This message is harmless by itself: CRI-O noted a routine event as a warning"
match:
  signature:
    patterns:
      - 'Failed to get the status of process with PID \d+: .*no such (?:file or directory|process)'
      - 'Allowed annotations are specified for workload'
    harmless: true
explanation: >-
  CRI-O counts defunct processes and warns when one ends during the count. It also lists the
  annotations that a workload may use when it creates a container. Neither affects a pod.
next_steps:
  - text: If a container does not start, read its pod's events.
references:
  - https://github.com/cri-o/cri-o/blob/main/internal/process/defunct_processes.go
  - https://github.com/cri-o/cri-o/blob/main/pkg/config/workloads.go
# Seen in https://github.com/cri-o/cri-o/issues/8887
examples:
  fires:
    - message: 'level=warning msg="Failed to get the status of process with PID 41234: open /proc/41234/stat: no such file or directory"'
    - message: 'level=warning msg="Allowed annotations are specified for workload [io.containers.trace-syscall]"'
  quiet:
    - message: 'level=error msg="Container creation error: cannot set up the mounts"'
