id: ignition-config-missing
title: A machine booted without an Ignition config
severity: error
grace: 10m
confidence: medium
summary: "{subject} booted without an Ignition config"
match:
  signature:
    patterns:
      - 'Ignition: no config provided by user'
      - 'No SSH authorized keys provided by Ignition or Afterburn'
    general: true
explanation: >-
  The machine found no config or no SSH key in its first boot, so nobody can log in to it. This is
  normal for a live ISO before an install. On an installed disk, the config was not passed:
  coreos.inst.ignition_url, --ignition-url, the user data or guestinfo.ignition.config.data is missing
  or misspelt. If only the key is missing, check sshKey in install-config.yaml.
next_steps:
  - text: Check how the config is passed on this platform, and that it was set before the first boot.
  - text: Install the machine again with the config. A config that is added after the first boot is ignored.
    risk: Installing erases the machine's disk.
references:
  - https://github.com/coreos/fedora-coreos-config/blob/testing-devel/overlay.d/05core/usr/libexec/coreos-ignition-write-issues
  - https://github.com/coreos/fedora-coreos-config/blob/testing-devel/overlay.d/15fcos/usr/libexec/coreos-check-ssh-keys
examples:
  fires:
    - message: 'Ignition: no config provided by user'
  quiet:
    - message: 'Ignition: user-provided config was applied'
