id: ceph-osd-store-damaged
title: A Ceph OSD cannot open its data store
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A Ceph OSD cannot open its data store"
match:
  signature:
    patterns:
      - 'OSD:init: unable to mount object store'
      - 'failed to replay log: \('
explanation: >-
  BlueStore on the OSD's disk is damaged or unreadable, often after a power cut or a disk fault, or the
  device's name changed at a reboot.
next_steps:
  - text: Check the device and the kernel log on the node, and ceph status.
  - text: If all data has healthy copies on other OSDs, remove this OSD and replace it.
    risk: Data whose only copy is on this OSD is lost.
# Seen in https://github.com/elastisys/compliantkubernetes-kubespray/issues/130
examples:
  fires:
    - message: 'osd.1 0 OSD:init: unable to mount object store'
    - message: 'bluefs mount failed to replay log: (14) Bad address'
  quiet:
    - message: 'bluefs mount succeeded'
