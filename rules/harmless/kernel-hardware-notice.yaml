id: kernel-hardware-notice
title: The kernel remarks on a driver
severity: note
confidence: medium
summary: "This message is harmless by itself: the kernel remarks on a driver, and carries on"
match:
  signature:
    patterns:
      - 'SMBus Host Controller not enabled|Unmaintained driver is detected: '
    harmless: true
explanation: >-
  A virtual machine has no SMBus controller, and needs none. An unmaintained driver, such as ip_set or
  nft_compat, still works but may leave a later major release. These lines are often the last on a
  console, but they are not why a boot or an install stops.
next_steps:
  - text: If the machine does not come up, log in over SSH and list the failed units.
    command: systemctl list-units --state=failed
references:
  - https://github.com/torvalds/linux/blob/master/drivers/i2c/busses/i2c-piix4.c
examples:
  fires:
    - message: 'kernel: Warning: Unmaintained driver is detected: nft_compat'
  quiet:
    - message: 'kernel: watchdog: BUG: soft lockup - CPU#3 stuck for 23s!'
