id: os-image-not-pulled
title: rpm-ostree cannot pull the operating system image
severity: error
grace: 10m
confidence: medium
summary: "{subject} reports that rpm-ostree cannot pull the operating system image"
match:
  signature:
    patterns:
      - '(?:Failed to invoke skopeo proxy method|failed to invoke method) (?:OpenImage|GetBlob)(?:.*(?&timeout))?'
    general: true
explanation: >-
  rpm-ostree pulls the OS image itself, and not through CRI-O. The end of the message has the
  registry's or the network's error. The rpm-ostreed service needs the proxy settings, the mirror
  configuration, and the pull secret in /etc/ostree/auth.json or /run/ostree/auth.json.
next_steps:
  - text: On the node, try the same image with skopeo inspect, and read the service's log.
    command: journalctl -b -u rpm-ostreed
  - text: Behind a proxy, check that the service has its variables.
    command: systemctl cat rpm-ostreed
# Seen in https://github.com/okd-project/okd/issues/1481
# Seen in https://github.com/ostreedev/ostree/issues/3433
examples:
  fires:
    - message: 'error: Creating importer: Failed to invoke skopeo proxy method OpenImage: remote error: lstat var/example'
  quiet:
    - message: 'Fetched ostree chunk sha256:39c48618fe92'
