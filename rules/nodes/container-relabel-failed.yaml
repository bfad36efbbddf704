id: container-relabel-failed
title: CRI-O cannot set SELinux labels on a volume
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "CRI-O cannot set SELinux labels on a volume"
match:
  signature:
    patterns:
      - 'relabel failed /\S+: '
explanation: >-
  Before it starts a container, CRI-O labels the volume's files for SELinux. The file system does not
  support labels, is read-only, or has I/O errors, as the end of the message says.
next_steps:
  - text: Check the volume's mount options and the kernel log on the node.
  - text: Repair a read-only or failing volume. If it cannot hold labels, mount it with a context= option.
    changes: true
references:
  - https://github.com/cri-o/cri-o/blob/HEAD/server/label_linux.go
examples:
  fires:
    - message: 'Error: relabel failed /var/lib/kubelet/pods/1a/volumes/data: lsetxattr /var/lib/kubelet/pods/1a/volumes/data: operation not supported'
  quiet:
    - message: 'relabel done'
