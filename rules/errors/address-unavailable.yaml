id: address-unavailable
title: An address is not on this host
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot use {target}: this host has no such address"
match:
  signature:
    classes: [address-unavailable]
    general: true
explanation: >-
  The program binds to an address that no interface has, or to IPv6 where that is off. When
  connecting, the same error means that the host has run out of source ports.
next_steps:
  - text: Compare the configured address with what ip addr shows. The host's address may have changed.
references:
  - https://github.com/openshift/microshift/blob/main/vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go
examples:
  fires:
    - message: 'listen tcp 192.0.2.9:2380: bind: cannot assign requested address'
  quiet:
    - message: 'listen tcp :80: bind: permission denied'
