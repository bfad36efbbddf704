id: file-system-read-only
title: A file system is read-only
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot write {target}: the file system is read-only"
match:
  signature:
    classes: [read-only]
    general: true
explanation: >-
  The path is mounted read-only, as are /usr on CoreOS, a Secret or ConfigMap volume, and a
  container with readOnlyRootFilesystem. The kernel also remounts a file system read-only after
  storage errors.
next_steps:
  - text: See how the path is mounted, with findmnt -T, and look for I/O errors in dmesg.
  - text: If it is meant to be read-only, write to another place, such as /var, /etc or an emptyDir.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go
examples:
  fires:
    - message: 'mkdir /usr/share/shop: read-only file system'
  quiet:
    - message: 'mkdir /usr/share/shop: permission denied'
