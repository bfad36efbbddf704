id: boot-loader-fails
title: A machine cannot load its kernel or initramfs
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot load its kernel or initramfs"
match:
  signature:
    patterns:
      - 'Kernel panic - not syncing: VFS: Unable to mount root fs'
      - 'you need to load the kernel first|bad shim signature'
explanation: >-
  The boot stopped before the OS started. In a PXE boot, the initramfs is usually missing, cut short or
  not named in an initrd= argument. On a disk, the files in /boot are missing or damaged. A bad shim
  signature means that Secure Boot does not trust this kernel, which is common with CentOS Stream CoreOS
  and custom kernels.
next_steps:
  - text: Read the first error on the console, and check the paths and checksums of the kernel and initramfs.
  - text: Correct the PXE entry. If an OS update caused it, choose the previous entry in the GRUB menu.
    changes: true
references:
  - https://github.com/torvalds/linux/blob/master/init/do_mounts.c
examples:
  fires:
    - message: 'Kernel panic - not syncing: VFS: Unable to mount root fs on unknown-block(0,0)'
    - message: 'error: ../../grub-core/kern/efi/sb.c:182:bad shim signature.'
  quiet:
    - message: 'Run /init as init process'
