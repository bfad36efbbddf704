id: file-permission-denied
title: A file or system call is denied
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} is denied the use of {target}"
match:
  signature:
    classes: [permission-denied]
    general: true
explanation: >-
  The operating system refused. The file's owner or mode does not fit the user that the program runs
  as, SELinux denies it, or the operation needs root or a capability. OpenShift runs containers with
  an arbitrary user ID in group 0.
next_steps:
  - text: Compare ls -lZ of the path and its directories with id of the process.
  - text: Look for SELinux denials on that host with ausearch -m avc.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go
examples:
  fires:
    - message: 'open /etc/shop/key.pem: permission denied'
  quiet:
    - message: 'ssh core@192.0.2.9: Permission denied (publickey).'
