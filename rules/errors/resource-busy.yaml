id: resource-busy
title: A device or file is in use
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot have {target}: something else uses it"
match:
  signature:
    classes: [busy]
    general: true
explanation: >-
  Another process or mount holds the device or path. A disk may still carry a partition, an LVM
  volume or a multipath map from earlier use.
next_steps:
  - text: Find what holds it, with findmnt, lsblk and fuser -vm on that host.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go
examples:
  fires:
    - message: 'remove /var/lib/shop/data: device or resource busy'
  quiet:
    - message: 'remove /var/lib/shop/data: permission denied'
