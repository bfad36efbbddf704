id: bmc-virtual-media-fails
title: A BMC cannot attach the boot image
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot attach the boot image as virtual media"
match:
  signature:
    patterns:
      - 'No suitable virtual media device found|Inserting virtual media into \S+ failed for node'
      - 'VirtualMedia\.InsertMedia returned code [45]|The remote file location is not accessible or reachable'
    outranks: [bmc-redfish-fails]
explanation: >-
  With virtual media, the BMC itself downloads the ISO from the cluster. Usually the BMC cannot reach or
  resolve that address, on port 6180 or 6183. Other causes are an image that is already attached, old
  firmware, and a BMC without the licence for virtual media.
next_steps:
  - text: Check the route and the firewall from the BMC network to the image's address, and read the BMC's own log.
  - text: >-
      Eject any attached image, and check the licence and the firmware. On Dell servers, use an
      idrac-virtualmedia address.
    changes: true
references:
  - https://github.com/openstack/ironic/blob/master/ironic/drivers/modules/redfish/boot.py
# Seen in https://github.com/dell/iDRAC-Redfish-Scripting/issues/265
examples:
  fires:
    - message: 'Failed to prepare to deploy: No suitable virtual media device found'
  quiet:
    - message: 'Inserted boot media http://192.0.2.5:6180/boot.iso into cd for node 1a2b'
