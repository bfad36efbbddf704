id: live-rootfs-unavailable
title: A live boot cannot get its root file system image
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} cannot download the CoreOS rootfs image"
match:
  signature:
    patterns:
      - 'Couldn''t (?:establish connectivity with the server|query the server for the rootfs|fetch, verify, and unpack image) specified by'
      - 'No rootfs image found\.\s+Modify your PXE'
      - 'Failed to start (?:\S+ - )?Acquire [Ll]ive PXE rootfs [Ii]mage'
explanation: >-
  A PXE boot or a minimal ISO downloads the rest of the OS from coreos.live.rootfs_url. Either the
  machine has no working network or DNS, the URL is wrong or missing, or the rootfs is from a different
  release than the kernel and initramfs. Too little memory also stops the unpacking.
next_steps:
  - text: Download the URL with curl from the machine's network, and check the ip= and nameserver= arguments.
  - text: Use the kernel, initramfs and rootfs of one release, and correct the URL or the network settings.
    changes: true
references:
  - https://github.com/coreos/fedora-coreos-config/blob/testing-devel/overlay.d/05core/usr/lib/dracut/modules.d/35coreos-live/coreos-livepxe-rootfs.sh
examples:
  fires:
    - message: 'coreos-livepxe-rootfs[801]: Couldn''t establish connectivity with the server specified by:'
  quiet:
    - message: 'Fetching rootfs image from http://files.example.com/rootfs.img...'
