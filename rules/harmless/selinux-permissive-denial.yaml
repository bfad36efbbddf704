id: selinux-permissive-denial
title: SELinux logs an access that it does not block
severity: note
confidence: medium
summary: "This message is harmless by itself: SELinux logged an access, and allowed it"
match:
  signature:
    patterns:
      - 'avc:\s+denied\s+\{[^}]+\} for .*permissive=1'
    harmless: true
explanation: >-
  With permissive=1, the node or that one domain is in permissive mode, so the access went ahead. The
  same access would fail in enforcing mode, which OpenShift nodes are meant to use.
next_steps:
  - text: On the node, see the mode.
    command: getenforce
references:
  - https://github.com/torvalds/linux/blob/master/security/selinux/avc.c
examples:
  fires:
    - message: 'avc:  denied  { read } for  pid=4455 comm="web" tclass=dir permissive=1'
  quiet:
    - message: 'avc:  denied  { read } for  pid=4455 comm="web" tclass=dir permissive=0'
