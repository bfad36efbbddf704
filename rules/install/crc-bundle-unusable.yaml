id: crc-bundle-unusable
title: CRC cannot read or unpack its bundle
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "CRC cannot read or unpack its bundle"
match:
  signature:
    patterns:
      - 'Error getting bundle metadata: '
      - 'unexpected disk image size: got \d+ instead of|bundle filename is in unrecognized format|cannot use bundle with version \S+ bundle version must satisfy'
      - '\.crc[\\/]+cache[\\/]+\S+ (?:Access is denied|The system cannot find the path specified)'
    outranks: [crc-vm-unreachable]
explanation: >-
  The VM image under .crc/cache in the home folder is incomplete, locked or from another CRC version.
  Usually the download was cut short or the disk is full. On Windows, a virus scanner can hold the
  files, and a home folder on a network drive does not work.
next_steps:
  - text: Check that the home folder is on a local disk with several tens of GB free.
  - text: Delete that bundle's file and folder from .crc/cache, and run crc setup again.
    changes: true
references:
  - https://github.com/crc-org/crc/blob/main/pkg/crc/machine/bundle/metadata.go
# Seen in https://github.com/crc-org/crc/issues/2087
examples:
  fires:
    - message: 'Error getting bundle metadata: rename C:\Users\example\.crc\cache\tmp-extract\crc_hyperv_4.7.0 C:\Users\example\.crc\cache\crc_hyperv_4.7.0: Access is denied.'
    - message: 'Error creating machine: Error in driver during machine creation: open /.crc/cache/crc_hyperv_4.2.14/crc.vhdx: The system cannot find the path specified.'
  quiet:
    - message: 'INFO Uncompressing crc_hyperv_4.7.0.crcbundle'
