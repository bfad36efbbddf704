id: disk-full
title: A file system is full
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} fails because a file system is full"
match:
  signature:
    classes: [disk-full]
    outranks: [os-update-failed, container-panicked, volume-provisioning-failed]
explanation: >-
  A write failed for lack of space or inodes. The path in the message tells whether it is the
  node's own disk or a volume.
next_steps:
  - text: Find the path in the error.
    command: oc describe {object}
  - text: Check that file system with df -h and df -i, then free space or enlarge it.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go
examples:
  fires:
    - kind: Pod
      message: 'write /data/wal/00000012: no space left on device'
    - kind: Pod
      message: 'Failed to pull image "registry.example.com/shop/web:1.4": rpc error: code = Unknown desc = writing blob: storing blob to file "/var/tmp/storage1/1": write /var/tmp/storage1/1: no space left on device'
  quiet:
    - kind: Pod
      message: 'write /data/wal/00000012: input/output error'
