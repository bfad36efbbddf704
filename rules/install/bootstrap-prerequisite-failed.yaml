id: bootstrap-prerequisite-failed
title: A service that bootkube needs has not finished
severity: error
grace: 10m
confidence: medium
summary: "A service that bootkube needs has not finished"
match:
  signature:
    patterns:
      - 'Failed to (?:query|fetch) release image; retrying'
      - 'node-image-pull\.service: (?:Failed with result|Main process exited, code=exited, status=[1-9])'
      - 'Dependency failed for (?:\S+ - )?Bootstrap a Kubernetes cluster|Job bootkube\.service/start failed with result ''dependency'''
    general: true
explanation: >-
  Before bootkube starts, the bootstrap machine pulls the release image, and the node image with the
  kubelet and CRI-O. One of these steps fails or keeps retrying. Usual causes are DNS, proxy or pull
  secret, an incomplete mirror, too little space or memory on a live ISO, and a boot image from
  another release.
next_steps:
  - text: On the bootstrap machine, list what failed.
    command: systemctl --failed
  - text: Read the line before each retry.
    command: journalctl -b -u node-image-pull -u release-image -u crio-configure -u crio
references:
  - https://github.com/openshift/installer/blob/main/data/data/bootstrap/files/usr/local/bin/node-image-pull.sh.template
# Seen in https://github.com/okd-project/okd/issues/779
examples:
  fires:
    - message: 'node-image-pull.sh[3265]: Failed to fetch release image; retrying...'
    - message: 'systemd[1]: Dependency failed for Bootstrap a Kubernetes cluster.'
  quiet:
    - message: 'Checking out node image content'
