id: install-os-image-not-fetched
title: The installer cannot get the CoreOS image
severity: error
grace: 10m
confidence: medium
summary: "The installer cannot get the CoreOS boot image"
match:
  signature:
    patterns:
      - 'failed to use cached \w+ image'
      - 'failed to download base ISO image'
      - 'Failed to extract base ISO from release payload'
      - 'Unable to validate mirror config because "oc" command is not available'
      - 'base ISO for \S+ not found in release image'
      - 'File sha256 checksum is invalid'
    general: true
explanation: >-
  The installer needs the CoreOS image on the host where it runs, and could not download, extract or
  verify it. The agent-based installer extracts it from the release image with oc, and downloads it
  from the internet if that fails. So the warning alone does no harm on a connected host. In a
  disconnected network, oc must be in PATH, and the mirror settings and pull secret must work.
next_steps:
  - text: Run the installer with --log-level=debug to see the URL or the oc command that failed.
  - text: Correct the proxy, mirror or pull secret. After a checksum error, delete the cached image under ~/.cache and try again.
    changes: true
references:
  - https://github.com/openshift/installer/blob/main/pkg/asset/agent/image/baseiso.go
  - https://github.com/openshift/installer/blob/main/pkg/rhcos/cache/cache.go
examples:
  fires:
    - message: 'WARNING Failed to extract base ISO from release payload - check registry configuration'
    - message: 'FATAL failed to generate asset "Terraform Variables": failed to get vsphere Terraform variables: failed to use cached vsphere image: bad status: 404 Not Found'
  quiet:
    - message: 'INFO Extracting base ISO from release payload'
