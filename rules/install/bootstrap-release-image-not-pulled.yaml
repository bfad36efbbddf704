id: bootstrap-release-image-not-pulled
title: The bootstrap machine cannot pull the release image
severity: error
grace: 10m
confidence: medium
summary: "The bootstrap machine has not pulled the release image"
match:
  signature:
    patterns:
      - 'The bootstrap machine failed to download the release image'
      - 'The bootstrap machine did not execute the release-image\.service'
      - 'Pull failed\. Retrying \S+@sha256:'
    general: true
explanation: >-
  Nothing starts on the bootstrap machine until it has the release image. The error from podman is
  printed next to this message. The usual causes are DNS, a proxy or firewall, a wrong pull secret,
  and a mirror registry that lacks the image or whose CA is missing from additionalTrustBundle.
next_steps:
  - text: Read the error on the bootstrap machine.
    command: journalctl -b -u release-image.service
  - text: Repair the network path. If the pull secret, proxy or mirror settings are wrong, correct install-config.yaml and install again.
    changes: true
references:
  - https://github.com/openshift/installer/blob/main/pkg/gather/service/analyze.go
examples:
  fires:
    - message: 'ERROR The bootstrap machine failed to download the release image'
  quiet:
    - message: 'Pulling quay.example.com/ocp/release@sha256:0a1b...'
