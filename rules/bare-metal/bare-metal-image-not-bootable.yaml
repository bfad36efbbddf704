id: bare-metal-image-not-bootable
title: The image written to the host cannot boot
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} reports that the image written to the host cannot boot"
match:
  signature:
    patterns:
      - 'Unable to find a valid partition table on the disk after writing'
      - 'No EFI partition could be detected on device|Could not configure UEFI boot on device|Empty EFI partition detected'
      - 'Root partition is too small for requested image'
explanation: >-
  Ironic wrote the image, but the disk has no partition table or no EFI boot files. The image is
  compressed, damaged, not a whole-disk image, or of another format than the BareMetalHost declares.
  An image made only for BIOS does not boot in UEFI mode.
next_steps:
  - text: Check the file with qemu-img info, and compare it with spec.image and spec.bootMode.
  - text: Serve a whole-disk image with the right format and checksum, and provision again.
    changes: true
references:
  - https://github.com/openstack/ironic-python-agent/blob/master/ironic_python_agent/efi_utils.py
# Seen in https://github.com/metal3-io/baremetal-operator/issues/721
examples:
  fires:
    - message: 'Command execution failed: Unable to find a valid partition table on the disk after writing the image.'
  quiet:
    - message: 'Image written to device /dev/sda'
