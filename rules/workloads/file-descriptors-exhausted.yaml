id: file-descriptors-exhausted
title: A program has run out of file descriptors
severity: error
grace: 10m
confidence: high
summary: "{subject} fails because too many files are open"
match:
  signature:
    classes: [too-many-files]
explanation: >-
  A process has reached its limit of open files and sockets.
  It keeps running, and fails at whatever needs one more.
next_steps:
  - text: Compare the number of entries in /proc/PID/fd with the limit in /proc/PID/limits.
  - text: Restart the program that says so. If the error returns, it leaks descriptors or its limit is too low.
    risk: What it serves is interrupted.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go
examples:
  fires:
    - message: 'accept tcp [::]:8443: accept4: too many open files'
  quiet:
    - message: 'opened 12 files'
