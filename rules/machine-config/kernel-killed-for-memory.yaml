id: kernel-killed-for-memory
title: The kernel killed a process to free memory
severity: error
grace: 10m
confidence: medium
summary: "The kernel killed a process, because its container or the node ran out of memory"
match:
  signature:
    patterns:
      - '[Oo]ut of memory: Kill(?:ed)? process \d+|invoked oom-killer|oom-kill:constraint='
    general: true
    outranks: [out-of-memory]
explanation: >-
  "Memory cgroup out of memory" or CONSTRAINT_MEMCG means that a container or a pod reached its own
  memory limit, and the node can be healthy. Without those words the whole node ran out, usually because
  pods use much more than they request or too little is reserved for the system.
next_steps:
  - text: Find the pods that use the most memory, and look for OOMKilled in their last state.
    command: oc adm top pods -A --sort-by=memory
  - text: >-
      Raise the container's limit or fix its leak. If the node ran out, set realistic requests and
      reserve more memory for the system.
    changes: true
references:
  - https://github.com/torvalds/linux/blob/master/mm/oom_kill.c
examples:
  fires:
    - message: 'kernel: Memory cgroup out of memory: Killed process 48211 (java) total-vm:2403480kB, anon-rss:521000kB'
  quiet:
    - message: 'kernel: Memory: 16306712K/16776692K available'
