id: node-link-not-configured
title: NetworkManager cannot bring up a node's connection
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot bring up a network connection"
match:
  signature:
    patterns:
      - 'dhcp[46] \(\S+\): request timed out|reason ''ip-config-unavailable''|IP configuration could not be reserved'
      - 'Activation: failed for connection ''|No suitable device found for this connection'
      - 'Failed to start (?:\S+ - )?Network Manager Wait Online|NetworkManager-wait-online\.service: Failed with result'
      - 'IP address \S+ cannot be configured because it is already in use'
    general: true
explanation: >-
  An interface did not get its address. Usually no DHCP server answers on its VLAN, the profile names
  the wrong interface, or another host has the same address. If it is a spare interface and the node's
  main address works, it only slows the boot.
next_steps:
  - text: On the node, see which interface it is.
    command: nmcli device status
  - text: Read why it failed.
    command: sudo journalctl -b -u NetworkManager --no-pager
  - text: Repair DHCP, the VLAN or the profile. Disable the profile of an interface that is not used.
    risk: A mistake on the main interface cuts the node off, so keep a console open.
references:
  - https://github.com/NetworkManager/NetworkManager/blob/main/src/core/devices/nm-device.c
  - https://github.com/NetworkManager/NetworkManager/blob/main/src/core/nm-manager.c
examples:
  fires:
    - message: 'NetworkManager[1101]: <warn>  [1700000000.1234] dhcp4 (ens192): request timed out'
    - message: 'systemd[1]: Failed to start Network Manager Wait Online.'
  quiet:
    - message: 'NetworkManager[1101]: <info>  [1700000000.1234] manager: startup complete'
