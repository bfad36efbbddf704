id: node-system-oom
title: The kernel killed a process for lack of memory
severity: error
grace: 10m
confidence: medium
summary: "A node ran out of memory and the kernel killed a process"
match:
  signature:
    patterns:
      - 'System OOM encountered'
    general: true
explanation: >-
  The kernel had to kill a process before the kubelet could evict a pod. Pods without memory limits,
  or too little memory reserved for the system, are the usual causes. The process that was killed is
  not always the one that used the memory.
next_steps:
  - text: Find the pods that use the most memory.
    command: oc adm top pods -A --sort-by=memory
  - text: Set memory requests and limits on those pods, or reserve more with autoSizingReserved in a KubeletConfig.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/deps/github.com/openshift/kubernetes/pkg/kubelet/oom/oom_watcher_linux.go
examples:
  fires:
    - message: 'System OOM encountered, victim process: java, pid: 41234'
  quiet:
    - message: '"Starting OOM watcher"'
