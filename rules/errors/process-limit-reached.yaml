id: process-limit-reached
title: No more processes or threads can start
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot start a process or thread: the PID limit is reached"
match:
  signature:
    classes: [too-many-processes]
    general: true
explanation: >-
  The pod's or host's limit on processes and threads is used up, often by threads that leak or by
  zombie processes that nothing reaps.
next_steps:
  - text: Count the threads with ps -eLf, and compare with the pod's pids.max and the kubelet's podPidsLimit.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go
examples:
  fires:
    - message: 'bash: fork: retry: Resource temporarily unavailable'
  quiet:
    - message: 'fork/exec /usr/bin/tar: cannot allocate memory'
