id: assisted-host-hardware-insufficient
title: A host fails a hardware check before the install
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "A host does not meet the hardware requirements of the install"
match:
  signature:
    patterns:
      - 'Require at least \d+ CPU cores for'
      - 'Require at least [\d.]+ \w+ RAM for role'
      - 'host is not eligible to participate in Openshift Cluster'
      - 'No eligible disks were found'
      - 'Disk is too small \(disk only has'
      - 'Host does not meet the minimum hardware requirements'
      - 'disk\.EnableUUID isn''t enabled'
      - 'installation disk speed measurement failed'
explanation: >-
  The assisted or agent-based installer does not start until each host passes its hardware checks. The
  message names what is short: CPUs, memory, or a disk that is large and fast enough. Extra operators
  raise the requirements. A vSphere VM also needs disk.EnableUUID set to TRUE.
next_steps:
  - text: Compare the numbers in the message with the host, and check that rootDeviceHints names a real disk.
  - text: Correct the hardware or VM settings, and boot the host from the image again.
    changes: true
references:
  - https://github.com/openshift/assisted-service/blob/master/internal/host/validator.go
examples:
  fires:
    - message: 'WARNING Host master-0 validation: Require at least 16.00 GiB RAM for role master, found only 8.00 GiB'
  quiet:
    - message: 'Host master-0 validation: Sufficient RAM for role master'
