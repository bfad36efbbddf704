id: install-has-no-boot-image
title: This installer has no boot image for the platform or region
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "This installer has no boot image for the platform or region"
match:
  signature:
    patterns:
      - '\S+/\w+: No (?:\w+ build found|(?:AWS|Aliyun) images)'
      - 'stream:\S+ does not have architecture ''|\S+/\w+: artifact ''\w+'' (?:format ''[^'']+'' disk )?not found'
explanation: >-
  Each installer carries a list of CoreOS boot images by platform, region and CPU architecture, and it
  has none for this choice. OKD publishes images for fewer platforms and regions than OpenShift, and
  for some releases none for Azure.
next_steps:
  - text: See which images it knows.
    command: openshift-install coreos print-stream-json
  - text: Choose a listed region or another release. Or upload the image yourself and name it in install-config.yaml, or use user-provisioned infrastructure.
    changes: true
references:
  - https://github.com/coreos/stream-metadata-go/blob/main/stream/stream_utils.go
# Seen in https://github.com/openshift/installer/issues/6494
examples:
  fires:
    - message: 'FATAL failed to fetch Metadata: failed to generate asset "Image": stable/x86_64: No azure build found'
  quiet:
    - message: 'INFO Obtaining RHCOS image file'
