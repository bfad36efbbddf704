id: selinux-policy-notice
title: The kernel knows permissions that the SELinux policy does not
severity: note
confidence: medium
summary: "This message is harmless by itself: SELinux blocked nothing"
match:
  signature:
    patterns:
      - 'SELinux:\s+(?:Permission \w+ in class \w+|Class \w+) not defined in policy|the above unknown classes and permissions will be allowed'
    harmless: true
explanation: >-
  The kernel can know permissions that are newer than the policy, and it allows them. Only a denial with
  permissive=0 stops a program.
next_steps:
  - text: If a program gets "permission denied", look for denials with permissive=0 on its node.
    command: sudo ausearch -m avc -ts recent
references:
  - https://github.com/torvalds/linux/blob/master/security/selinux/ss/services.c
examples:
  fires:
    - message: 'kernel: SELinux:  Permission watch in class filesystem not defined in policy.'
  quiet:
    - message: 'avc:  denied  { read } for  pid=4455 comm="web" tclass=dir permissive=0'
