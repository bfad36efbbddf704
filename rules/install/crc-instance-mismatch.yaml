id: crc-instance-mismatch
title: The CRC instance is missing or from another release
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "The CRC instance is missing, damaged or from another release"
match:
  signature:
    patterns:
      - 'was requested, but the existing VM is using'
      - 'Machine (?:''crc'' )?does not exist\. Use ''crc start'''
      - 'Error getting bundle name from CRC instance'
      - 'is missing from the instance directory'
      - 'is used but bundle is provided for \S+ preset'
explanation: >-
  There is no CRC virtual machine for this user, or the one that exists does not fit the current
  bundle or preset. CRC cannot update an instance in place, so a new release needs a new one.
next_steps:
  - text: See the version of CRC and of its bundle.
    command: crc version
  - text: If there is no instance, run crc start. Otherwise run crc delete, crc setup and crc start.
    risk: crc delete removes the CRC cluster and everything in it.
references:
  - https://github.com/crc-org/crc/blob/main/pkg/crc/machine/start.go
  - https://github.com/crc-org/crc/blob/main/pkg/crc/errors/multierror.go
examples:
  fires:
    - message: 'Bundle ''crc_libvirt_4.15.3_amd64'' was requested, but the existing VM is using ''crc_libvirt_4.14.8_amd64''. Please delete your existing cluster and start again'
  quiet:
    - message: 'INFO Loading bundle: crc_libvirt_4.15.3_amd64...'
