id: boot-emergency-mode
title: A machine stopped booting and is in emergency mode
severity: error
grace: 10m
confidence: low
summary: "{subject} stopped booting, and the reason is earlier in the console output"
match:
  signature:
    patterns:
      - 'Entering emergency mode\. Exit the shell to continue|/run/initramfs/rdsosreport\.txt'
      - 'Failed to start (?:\S+ - )?Ignition \(|ignition-(?:fetch|fetch-offline|disks|files|mount|kargs)\.service: Failed with result'
      - 'Cannot open access to console, the root account is locked'
      - '(?i:failed) at step STDIN spawning /bin/dracut-emergency'
    general: true
explanation: >-
  A unit that the boot needs has failed. In a first boot it is usually Ignition, with a config that it
  cannot download or use. In later boots it is usually a disk that is missing or does not mount. The
  details go to the primary console, which can be the serial port and not the screen.
next_steps:
  - text: Find the first failed unit in the console output. In the emergency shell, read the journal.
    command: journalctl -b -p warning --no-pager
  - text: If it began with an OS update, choose the previous entry in the GRUB menu to get a working shell.
    changes: true
references:
  - https://github.com/dracutdevs/dracut/blob/master/modules.d/98dracut-systemd/dracut-emergency.sh
# Seen in https://github.com/coreos/coreos-installer/issues/260
examples:
  fires:
    - message: 'Entering emergency mode. Exit the shell to continue.'
    - message: 'systemd[1]: Failed to start Ignition (fetch).'
  quiet:
    - message: 'systemd[1]: Finished Ignition (fetch).'
