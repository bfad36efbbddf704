id: command-missing
title: A command is not installed
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} runs a command that is not there"
match:
  signature:
    classes: [command-not-found]
    general: true
explanation: >-
  The program is not installed in that image or on that host, or is not on the PATH.
next_steps:
  - text: Check the spelling, and run command -v with its name where the script runs.
references:
  - https://github.com/golang/go/blob/master/src/os/exec/lp_unix.go
examples:
  fires:
    - message: 'run.sh: line 4: jq: command not found'
  quiet:
    - message: 'open /etc/web/config.yaml: no such file or directory'
