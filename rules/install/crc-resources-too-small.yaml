id: crc-resources-too-small
title: CRC has too little memory, CPU or disk
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "CRC has too little memory, CPU or disk"
match:
  signature:
    patterns:
      - 'only \S+ ?\w* of memory found \(.{1,20} required\)'
      - 'requires (?:CPUs|memory in MiB|disk size in GiB) >= \d+'
      - 'Too little memory \([^)]*\) allocated to the virtual machine'
explanation: >-
  The host, or the size set for the CRC virtual machine, is below the preset's minimum. Memory is
  given in MiB and the disk in GiB. Cluster monitoring needs more memory than the default.
next_steps:
  - text: See the current settings.
    command: crc config view
  - text: Raise the value with crc config set, then stop and start CRC. On a small host, use the microshift preset.
    changes: true
references:
  - https://github.com/crc-org/crc/blob/main/pkg/crc/validation/validation.go
examples:
  fires:
    - message: 'Value ''16'' for configuration property ''memory'' is invalid, reason: requires memory in MiB >= 10752'
  quiet:
    - message: 'INFO Checking minimum RAM requirements'
