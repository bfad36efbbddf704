id: install-azure-image-not-copied
title: The boot image cannot be put into Azure storage
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "The boot image cannot be put into Azure storage"
match:
  signature:
    patterns:
      - 'Error creating Blob "[^"]+\.vhd"(?:.*(?:(?&file-missing)|InvalidHeaderValue))?'
      - 'The source blob \S+ is not a page blob|Copying the VHD to user environment was too slow'
explanation: >-
  Azure makes the boot image from an uncompressed VHD in a page blob. OKD installers that point at
  Fedora CoreOS's compressed .vhd.xz fail here, by treating the URL as a local file or by copying it
  as it is. That is a fault of the installer build. A timeout only means that the copy was slow.
next_steps:
  - text: See whether the image's URL in the message ends in .xz.
  - text: Destroy the partial cluster and use another installer release. Or decompress the VHD, upload it as a page blob, and install on user-provisioned infrastructure.
    changes: true
# Seen in https://github.com/okd-project/okd/issues/531
# Seen in https://github.com/openshift/installer/issues/4775
examples:
  fires:
    - message: 'Error: Error creating Blob "rhcos1.vhd" (Container "vhd" / Account "example"): Error opening source file for upload "https://example.com/a.vhd.xz": open https://example.com/a.vhd.xz: no such file or directory'
    - message: 'Code="InvalidParameter" Message="The source blob https://example.com/rhcos1.vhd is not a page blob."'
  quiet:
    - message: 'azurerm_storage_blob.rhcos_image: Creation complete after 1m16s'
