id: afterburn-metadata-unavailable
title: Afterburn cannot read the platform's metadata
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot read its host name or other metadata from the platform"
match:
  signature:
    patterns:
      - 'Failed to start (?:\S+ - )?Afterburn|afterburn[\w@-]*\.service: Failed with result'
      - 'fetching metadata from provider|checking-in instance boot to cloud provider'
      - 'maximum number of retries \(\d+\) reached'
    general: true
explanation: >-
  Afterburn asks the cloud's metadata service for the host name, addresses and SSH keys, and it retried
  without success. Usually the machine has no network yet, or the metadata service is off or blocked. It
  also fails when the image is for a different platform than the one that it runs on.
next_steps:
  - text: On the machine, read the cause, and check ignition.platform.id in /proc/cmdline.
    command: sudo journalctl -b -t afterburn --no-pager
  - text: Boot the image for this platform, or repair the route to the metadata service.
    changes: true
references:
  - https://github.com/coreos/afterburn/blob/main/src/cli/multi.rs
  - https://github.com/coreos/afterburn/blob/main/src/retry/mod.rs
examples:
  fires:
    - message: 'systemd[1]: Failed to start Afterburn Hostname.'
  quiet:
    - message: 'systemd[1]: Finished Afterburn Hostname.'
