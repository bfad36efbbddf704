id: libvirt-cannot-read-disk
title: QEMU may not open the virtual machine's disk
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "QEMU may not open the virtual machine's disk"
match:
  signature:
    patterns:
      - 'Cannot access (?:storage|backing) file ''[^'']+''.{0,300}Permission denied'
      - 'Could not open ''[^'']+\.qcow2'': Permission denied'
    outranks: [crc-vm-unreachable, libvirt-refuses-resource]
explanation: >-
  libvirt runs QEMU as its own user, which cannot reach the disk image. A folder on the path, usually
  the home folder, does not let that user in. On Ubuntu and Debian, AppArmor can also block the
  backing file in .crc/cache, and elsewhere SELinux can.
next_steps:
  - text: Check each folder on the path with namei -l, and look for AppArmor or SELinux denials in the journal.
  - text: Let the QEMU user pass through those folders, with an ACL for that user only. With CRC, run crc setup again, which adds the AppArmor rule.
    changes: true
# Seen in https://github.com/crc-org/crc/issues/533
# Seen in https://github.com/crc-org/crc/issues/1649
examples:
  fires:
    - message: 'Error starting stopped VM: virError(Code=38, Domain=18, Message=''Cannot access storage file ''/home/example/.crc/machines/crc/crc'' (as uid:107, gid:107): Permission denied'')'
  quiet:
    - message: 'Formatting ''crc.qcow2'', fmt=qcow2'
