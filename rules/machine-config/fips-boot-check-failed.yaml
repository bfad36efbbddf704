id: fips-boot-check-failed
title: The FIPS check at boot fails
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The FIPS check at boot fails"
match:
  signature:
    patterns:
      - 'FIPS integrity test failed'
explanation: >-
  With fips=1 the initramfs verifies the kernel and its crypto modules, and halts if it cannot.
  Usually it does not find the kernel's HMAC file because the boot= argument is missing or wrong. FIPS
  must be chosen at install time, and cannot be added to a node by kernel arguments.
next_steps:
  - text: Read the console lines before this one, and the kernel command line.
  - text: Boot the previous entry and remove the change. For a FIPS cluster, install with fips set to true in install-config.yaml.
    changes: true
references:
  - https://github.com/dracutdevs/dracut/blob/master/modules.d/01fips/fips-boot.sh
examples:
  fires:
    - message: 'dracut: FATAL: FIPS integrity test failed'
  quiet:
    - message: 'Checking integrity of kernel'
