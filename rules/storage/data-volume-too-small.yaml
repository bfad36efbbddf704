id: data-volume-too-small
title: A DataVolume is smaller than the disk image
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A DataVolume is smaller than the disk image"
match:
  signature:
    patterns:
      - 'is larger than the reported available storage'
      - 'DataVolume too small to contain image'
      - 'target resources requests storage size is smaller than the source'
    outranks: [data-volume-import-failed]
explanation: >-
  The volume must hold the image's virtual size, which is often much larger than the downloaded file,
  plus file system overhead. A clone must be at least as large as its source.
next_steps:
  - text: Read the virtual size with qemu-img info.
  - text: Create the DataVolume again with a larger size. Use spec.storage, which adds the overhead.
    changes: true
references:
  - https://github.com/kubevirt/containerized-data-importer/blob/HEAD/pkg/image/qemu.go
  - https://github.com/kubevirt/containerized-data-importer/blob/HEAD/pkg/controller/util.go
  - https://github.com/kubevirt/containerized-data-importer/blob/HEAD/pkg/controller/clone-controller.go
examples:
  fires:
    - message: 'Unable to process data: virtual image size 21474836480 is larger than the reported available storage 10146021376'
    - message: 'DataVolume too small to contain image'
    - message: 'target resources requests storage size is smaller than the source'
  quiet:
    - message: 'Import complete'
