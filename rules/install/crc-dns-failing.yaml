id: crc-dns-failing
title: Names do not resolve for CRC
severity: warning
grace: 10m
confidence: medium
summary: "A DNS check of CRC fails"
match:
  signature:
    patterns:
      - 'Failed (?:public|internal) DNS query'
      - 'Failed to query DNS from host'
      - 'Wildcard DNS resolution for \S+ does not appear to be working'
      - '\.testing resolved to .{1,80} was expected'
    outranks: [host-name-unknown, dns-lookup-failed]
explanation: >-
  CRC checks that the host resolves api.crc.testing and the apps-crc.testing names, and that the VM
  resolves public names. A VPN, a firewall or a changed resolver on the host usually breaks this. If
  only the public query fails, the cluster runs but cannot pull images, unless a proxy is set.
next_steps:
  - text: Look up api.crc.testing on the host, with the VPN off, and check the hosts file for old entries.
  - text: For the host names, run crc setup again. For public names, pass a reachable DNS server with crc start --nameserver.
    changes: true
references:
  - https://github.com/crc-org/crc/blob/main/pkg/crc/machine/start.go
examples:
  fires:
    - message: 'WARN Failed public DNS query from the cluster: ssh command error: command : host -R 3 quay.io'
  quiet:
    - message: 'INFO Check internal and public DNS query...'
