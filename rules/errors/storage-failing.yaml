id: storage-failing
title: Storage returns errors
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot use {target}: its storage fails with \"{error}\""
match:
  signature:
    classes: [storage-failing]
    general: true
explanation: >-
  The disk or the storage server behind the path failed or went away, the file system is damaged, or
  an NFS or FUSE mount has gone stale.
next_steps:
  - text: Look for disk and file system errors in dmesg on that host.
  - text: Check the storage server and the path to it. Take a backup before any repair.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go
examples:
  fires:
    - message: 'read /data/a: input/output error'
  quiet:
    - message: 'write /data/a: no space left on device'
