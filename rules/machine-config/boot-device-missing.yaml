id: boot-device-missing
title: A booting machine waits in vain for a disk or a network
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot boot, because a disk or a network that it needs does not appear"
match:
  signature:
    patterns:
      - 'dracut-initqueue:? timeout(?: - starting timeout scripts|, still waiting)|dracut-initqueue: starting timeout scripts|Warning: Could not boot\.'
      - 'Timed out waiting for device \S*dev[/-]'
      - 'Dependency failed for (?:\S+ - CoreOS Dynamic Mount for )?/(?:sysroot|boot)\b'
    general: true
explanation: >-
  The boot waited for a device and gave up. Usually the ip= argument names the wrong interface or DHCP
  does not answer, or the disk with the label boot or root is not visible. In a PXE boot, missing or
  mismatched kernel, initramfs and rootfs files cause it too.
next_steps:
  - text: In the emergency shell, list the disks and their labels.
    command: lsblk -f
  - text: Compare the kernel arguments in /proc/cmdline with the interface names from ip link.
  - text: Correct the kernel arguments or the disk controller's settings, and use boot files of one release.
    changes: true
references:
  - https://github.com/dracutdevs/dracut/blob/master/modules.d/98dracut-systemd/dracut-initqueue.sh
# Seen in https://github.com/coreos/fedora-coreos-tracker/issues/972
examples:
  fires:
    - message: 'dracut-initqueue[737]: Warning: dracut-initqueue timeout - starting timeout scripts'
    - message: 'systemd[1]: Timed out waiting for device /dev/disk/by-label/boot.'
  quiet:
    - message: 'systemd[1]: Found device /dev/disk/by-label/boot.'
