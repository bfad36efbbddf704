id: command-failed
title: A command exits with an error
severity: error
grace: 10m
confidence: low
summary: "{subject} ran a command that failed: {error}"
match:
  signature:
    classes: [exit-status]
    general: true
explanation: >-
  The status says only that it failed, and the command's own output says why. 126 means not
  executable, 127 not found, 137 killed (often for memory), 139 a segmentation fault and 143 told to
  stop.
next_steps:
  - text: Add the lines that the command printed before this one, and run this again.
references:
  - https://github.com/golang/go/blob/master/src/os/exec_posix.go
examples:
  fires:
    - message: 'running the hook: exit status 2'
  quiet:
    - message: 'running the hook: permission denied: exit status 2'
