id: container-panicked
title: A container panics
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} crashes with a panic"
match:
  signature:
    # A panic that quotes an address (a colon with no space after it) only passes on a failed
    # request, so it is left to the rules for those.
    patterns:
      - '(?m)(?:^| )panic: (?:[^:\n]|: )+$'
      - 'fatal error: concurrent map '
    about: [Pod]
explanation: >-
  The program stopped on an error that it does not handle. This is usually a defect, often set off
  by one unusual object or setting. The first frames of the stack trace show what it was working
  on.
next_steps:
  - text: Read the end of the last run.
    command: oc logs {name} -n {namespace} -c {container} --previous --tail=100
  - text: The trace begins at {frame}. Search the program's source and bugs for that.
  - text: Report the whole trace with the image's version. See whether the configuration that it points at changed just before.
references:
  - https://github.com/golang/go/blob/master/src/runtime/panic.go
examples:
  fires:
    - message: 'panic: runtime error: invalid memory address or nil pointer dereference'
    - message: '2024-05-02T10:00:00.000000000Z panic: assignment to entry in nil map [recovered]'
    - message: 'fatal error: concurrent map writes'
  quiet:
    - message: 'panic: Get "https://172.30.0.1:443/api": dial tcp 172.30.0.1:443: i/o timeout'
    - message: 'http: panic serving 10.128.0.4:51234: closed'
