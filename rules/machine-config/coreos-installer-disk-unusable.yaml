id: coreos-installer-disk-unusable
title: coreos-installer cannot write to the target disk
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot install CoreOS, because the target disk is in use or does not fit the image"
match:
  signature:
    patterns:
      - 'found busy partitions|checking for exclusive access to /dev/|Partitions in use on /dev/'
      - 'couldn''t reread partition table|couldn''t find any partitions on /dev/'
      - 'source has sector size \d+ but destination has sector size'
    outranks: [resource-busy]
explanation: >-
  coreos-installer needs a whole disk for itself. Usually an old LVM volume, RAID array, swap area or
  mount is still active on it, or the device is the one that the machine booted from. A disk with
  4096-byte sectors needs the metal4k image, and an ISO is not a disk image.
next_steps:
  - text: From the live system, see what holds the disk, and make sure that it is the right one.
    command: lsblk -o NAME,TYPE,SIZE,LOG-SEC,MOUNTPOINT
  - text: If nothing on the disk is needed, unmount it, deactivate its volume groups and arrays, and install again.
    risk: Installing erases the disk.
references:
  - https://github.com/coreos/coreos-installer/blob/main/src/install.rs
  - https://github.com/coreos/coreos-installer/blob/main/src/blockdev.rs
  - https://github.com/coreos/coreos-installer/blob/main/src/download.rs
examples:
  fires:
    - message: 'Error: checking for exclusive access to /dev/sda'
    - message: 'couldn''t reread partition table: device is in use: EBUSY: Device or resource busy'
  quiet:
    - message: 'Installing Fedora CoreOS 38.20231027.3.2 x86_64 (512-byte sectors)'
