id: node-firstboot-unfinished
title: A new node cannot finish its first OS update
severity: error
grace: 10m
confidence: low
summary: "{subject} cannot finish the OS update of its first boot"
match:
  signature:
    patterns:
      - 'Failed to start (?:\S+ - )?Machine Config Daemon (?:Firstboot|Pull)|machine-config-daemon-(?:firstboot|pull)\.service: (?:Failed with result|Main process exited)'
      - 'Failed to complete machine-config-daemon-firstboot before joining cluster'
    general: true
explanation: >-
  A new node pulls the release's OS image, switches to it and reboots before the kubelet starts. Until
  that works, it does not join the cluster. Usually it cannot pull the image because of DNS, a proxy, a
  mirror or the pull secret. A boot image that is much older or newer than the release can fail here
  too.
next_steps:
  - text: Over SSH, read both units' journals.
    command: sudo journalctl -b -u machine-config-daemon-pull -u machine-config-daemon-firstboot --no-pager
  - text: Repair the access to the registry, or boot the image that belongs to the release.
    changes: true
references:
  - https://github.com/openshift/machine-config-operator/blob/main/templates/common/_base/units/machine-config-daemon-firstboot.service.yaml
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/daemon.go
examples:
  fires:
    - message: 'systemd[1]: Failed to start Machine Config Daemon Firstboot.'
  quiet:
    - message: 'systemd[1]: Starting Machine Config Daemon Firstboot...'
