id: program-crashed
title: A program crashes
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} crashes: {error}"
match:
  signature:
    classes: [crashed]
    general: true
explanation: >-
  This is a bug in the program, often set off by one unusual object or setting. The first frames of
  the stack trace show where.
next_steps:
  - text: Read the end of its last run.
    command: oc logs {name} -n {namespace} -c {container} --previous --tail=100
  - text: Search the program's known bugs for the top frames, and report the whole trace with its version.
references:
  - https://github.com/golang/go/blob/master/src/runtime/panic.go
examples:
  fires:
    - message: 'recovered: runtime error: index out of range [3] with length 3'
  quiet:
    - message: 'dial tcp 192.0.2.9:443: i/o timeout'
