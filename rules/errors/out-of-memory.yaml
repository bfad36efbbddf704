id: out-of-memory
title: A program cannot get memory
severity: error
grace: 10m
confidence: medium
summary: "{subject} has run out of memory"
match:
  signature:
    classes: [out-of-memory]
    general: true
explanation: >-
  The program, its container or its host has no more memory to give. A runtime's own limit, such as
  the Java heap, counts too.
next_steps:
  - text: Compare the program's use with the container's memory limit, its own heap setting and what free -m shows on the host.
  - text: If the use grows without end, it is a leak, and more memory only delays it.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go
examples:
  fires:
    - message: 'fork/exec /usr/bin/tar: cannot allocate memory'
    - message: 'java.lang.OutOfMemoryError: Java heap space'
  quiet:
    - message: 'java.lang.OutOfMemoryError: unable to create native thread'
