id: etcd-directory-mode-notice
title: etcd recommends stricter permissions on its data folder
severity: note
confidence: medium
summary: "This message is harmless by itself: etcd starts with the folder as it is"
match:
  signature:
    patterns:
      - 'exist, but the permission is "\S+"\. The recommended permission is'
    harmless: true
explanation: >-
  etcd only warns that other users could read the folder. It matters if people who are not
  administrators can log in to the node.
next_steps:
  - text: If etcd does not start, look for a later fatal line.
references:
  - https://github.com/etcd-io/etcd/blob/HEAD/client/pkg/fileutil/fileutil.go
examples:
  fires:
    - message: 'directory "/var/lib/etcd" exist, but the permission is "drwxr-xr-x". The recommended permission is "-rwx------"'
  quiet:
    - message: 'cannot access data directory'
