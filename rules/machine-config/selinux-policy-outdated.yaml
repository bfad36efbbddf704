id: selinux-policy-outdated
title: A node's SELinux policy does not know a label
severity: error
grace: 10m
confidence: medium
summary: "{subject} has a file with an SELinux label that its policy does not know"
match:
  signature:
    patterns:
      - 'SELinux:\s+Context \S+ is not valid \(left unmapped\)'
    general: true
explanation: >-
  The kernel treats such a file as unlabelled, so a service may be unable to run or read it. After an OS
  update, it usually means that the policy in /etc/selinux was changed on the node, for example with
  setsebool -P or semodule, and so was not replaced. If the label is kubelet_exec_t, the kubelet does
  not start.
next_steps:
  - text: On the node, look for changed files under selinux/targeted.
    command: sudo ostree admin config-diff
  - text: If the policy was changed there and a service fails, restore it from /usr/etc/selinux and reboot.
    risk: Local SELinux modules and booleans are lost.
references:
  - https://github.com/okd-project/okd/issues/1285
examples:
  fires:
    - message: 'kernel: SELinux:  Context system_u:object_r:kubelet_exec_t:s0 is not valid (left unmapped).'
  quiet:
    - message: 'kernel: SELinux:  Initializing.'
