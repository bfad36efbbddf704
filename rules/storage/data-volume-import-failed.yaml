id: data-volume-import-failed
title: CDI cannot import a disk image
severity: error
grace: 10m
confidence: medium
summary: "CDI cannot import a disk image"
match:
  signature:
    patterns:
      - 'Unable to process data: '
      - 'Failed to find VM disk image file in the container image'
    general: true
explanation: >-
  The importer could not read or convert the source. The URL returns a web page or a cut-off file, the
  server drops long downloads, or the container image has no disk under /disk. The target volume may
  also be unwritable.
next_steps:
  - text: Read the importer pod's log, and check the source with qemu-img info.
    command: oc get datavolumes -A
  - text: Correct the source, or upload the file with virtctl image-upload.
    changes: true
references:
  - https://github.com/kubevirt/containerized-data-importer/blob/HEAD/cmd/cdi-importer/importer.go
  - https://github.com/kubevirt/containerized-data-importer/blob/HEAD/pkg/importer/transport.go
examples:
  fires:
    - message: 'Unable to process data: Unable to convert source data to target format'
    - message: 'Failed to find VM disk image file in the container image'
  quiet:
    - message: 'Processing data'
