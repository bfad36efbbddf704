id: assisted-host-network-faulty
title: A host fails a network check of the assisted installer
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that a host fails a network check of the assisted installer"
match:
  signature:
    patterns:
      - 'MTU is broken\. Interface: |Collisions detected for host ID \S+ IP address'
      - 'Address networks are overlapping: |Address network \S+ appears on multiple interfaces'
      - 'Host clock is not synchronized, (?:service|host) time is ahead'
      - 'Failed to fetch container images needed for installation from'
    general: true
explanation: >-
  The host's agent tests the network before an install. It found a duplicate IP address, two
  interfaces in one subnet, an MTU that the path does not carry, a clock that NTP has not set, or a
  registry that it cannot pull from. The check runs again by itself.
next_steps:
  - text: On the host, check addresses, MTU, DNS, proxy and NTP, and read the agent's log.
    command: sudo journalctl TAG=agent
  - text: Correct the host's NMState or DHCP settings. Bond or disable a second interface in the same subnet.
    changes: true
references:
  - https://github.com/openshift/assisted-service/blob/master/internal/host/validator.go
examples:
  fires:
    - message: 'Address networks are overlapping: Address network 192.0.2.0/24 appears on multiple interfaces [eno1, eno2]'
  quiet:
    - message: 'No IP collisions were detected by host example'
