id: file-missing
title: A file does not exist
severity: error
grace: 10m
confidence: medium
summary: "{subject} needs {target}, which does not exist"
match:
  signature:
    classes: [file-missing]
    general: true
explanation: >-
  The path is wrong, or whatever should create or mount the file has not done so yet. A relative
  path depends on the working directory. For a program that does exist, its interpreter or loader is
  missing.
next_steps:
  - text: Check the path where this ran, and the setting or argument that gives it.
  - text: If another component or step should write the file, look for its error.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go
examples:
  fires:
    - message: 'open /etc/shop/config.yaml: no such file or directory'
  quiet:
    - message: 'exec: "web": stat web: no such file or directory'
