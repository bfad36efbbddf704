id: inotify-limit-reached
title: The kernel's limit on file watches is reached
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} cannot watch files: the inotify limit is used up"
match:
  signature:
    classes: [inotify-exhausted]
    outranks: [container-panicked]
explanation: >-
  The kernel reports its inotify limits as "no space left on device" and "too many open files". No
  disk is full. All processes of one user on the host share these limits.
next_steps:
  - text: On that host, compare sysctl fs.inotify.max_user_watches and fs.inotify.max_user_instances with what is in use, and find the process that holds most.
  - text: Raise the limit, or fix the program that leaks watches.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go
examples:
  fires:
    - message: 'inotify_add_watch /sys/fs/cgroup/a: no space left on device'
    - message: 'failed to create fsnotify watcher: too many open files'
  quiet:
    - message: 'write /data/a: no space left on device'
