id: assisted-host-booted-image-again
title: A host booted the installation image again
severity: error
grace: 0m
persistent: true
confidence: high
summary: "A host booted the installation image instead of its disk"
match:
  signature:
    patterns:
      - 'Expected the host to boot from disk, but it booted the installation image'
      - 'timed out while pending user action \(a manual booting'
      - 'Host failed to boot from the installation disk'
explanation: >-
  CoreOS was written to the disk, but after the reboot the host did not start from it. The ISO or
  network boot comes before the disk in the boot order, or the firmware starts another disk.
next_steps:
  - text: Check the boot order of the host and which media are attached.
  - text: Put the installation disk first or detach the ISO, and reboot the host.
    changes: true
references:
  - https://github.com/openshift/assisted-service/blob/master/internal/host/transition.go
examples:
  fires:
    - message: 'Expected the host to boot from disk, but it booted the installation image - please reboot and fix boot order to boot from disk sda'
  quiet:
    - message: 'Host master-0: reached installation stage Rebooting'
