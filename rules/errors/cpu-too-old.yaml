id: cpu-too-old
title: The CPU lacks instructions that a program needs
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} needs CPU instructions that this machine does not have"
match:
  signature:
    classes: [cpu-unsupported]
explanation: >-
  RHEL 9 and images built on it need the x86-64-v2 level, and RHEL 10 needs v3. A virtual machine
  with a generic CPU model, such as kvm64 or qemu64, hides instructions that its host has.
next_steps:
  - text: On that machine, see the supported levels with /lib64/ld-linux-x86-64.so.2 --help.
  - text: For a virtual machine, choose the host CPU model or a newer one.
    risk: The machine must be restarted, and may no longer migrate to older hosts.
references:
  - https://sourceware.org/git/?p=glibc.git;a=blob;f=sysdeps/x86/dl-prop.h
examples:
  fires:
    - message: 'Fatal glibc error: CPU does not support x86-64-v2'
  quiet:
    - message: 'exec /usr/bin/web: exec format error'
