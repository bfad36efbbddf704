id: library-missing
title: A library or module is missing
severity: error
grace: 10m
persistent: true
confidence: high
summary: "{subject} cannot start: a library that it needs is missing"
match:
  signature:
    classes: [library-missing]
explanation: >-
  The program needs a shared library, module or class that its image or host lacks, or has in
  another version. It was built for another base system, such as RHEL 9 while this is RHEL 8, or a
  dependency was not installed.
next_steps:
  - text: Check what it needs, with ldd for a binary, and use the build that is made for this system, or an image that has the library.
references:
  - https://sourceware.org/git/?p=glibc.git;a=blob;f=elf/dl-catch.c
examples:
  fires:
    - message: 'web: error while loading shared libraries: libssl.so.3: cannot open shared object file: No such file or directory'
    - message: 'ModuleNotFoundError: No module named ''yaml'''
  quiet:
    - message: 'open /etc/web/config.yaml: no such file or directory'
