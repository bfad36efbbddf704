id: network-boot-fails
title: A host gets nothing to boot from the network
severity: error
grace: 10m
confidence: medium
summary: "{subject} gets no boot file from the network"
match:
  signature:
    patterns:
      - 'PXE-E\d\d: '
      - 'Nothing to boot: No such file or directory'
    general: true
    outranks: [file-missing]
explanation: >-
  The firmware or iPXE got no usable answer from DHCP or TFTP. Usually the host boots from the wrong
  interface or VLAN, its MAC address is not known to the DHCP server, or the boot file does not fit its
  mode, UEFI or BIOS. It does no harm if the host then boots from its disk as intended.
next_steps:
  - text: >-
      Look for the host's MAC address in the DHCP server's log. With Ironic, that is the metal3-dnsmasq
      container.
  - text: Enable PXE on the provisioning interface, and correct the VLAN, the MAC address or the boot file.
    changes: true
references:
  - https://github.com/tianocore/edk2/blob/master/NetworkPkg/UefiPxeBcDxe/PxeBcImpl.c
  - https://github.com/ipxe/ipxe/blob/master/src/usr/autoboot.c
examples:
  fires:
    - message: 'PXE-E16: No valid offer received.'
    - message: 'Nothing to boot: No such file or directory (https://ipxe.org/2d03e13b)'
  quiet:
    - message: 'Start PXE over IPv4.'
