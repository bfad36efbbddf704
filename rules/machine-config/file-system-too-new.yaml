id: file-system-too-new
title: A file system has features that this operating system does not know
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "A file system has features that this operating system does not know"
match:
  signature:
    patterns:
      - 'has unsupported feature\(s\): FEATURE_|Get a newer version of e2fsck'
explanation: >-
  The ext4 file system was made by newer tools than the running system has, so its check fails and it
  is not mounted. It is not damaged. In OKD this happens when a recent Fedora CoreOS image creates
  /boot with orphan_file (FEATURE_C12), and the node then pivots to CentOS Stream CoreOS.
next_steps:
  - text: See which boot image the release expects.
    command: openshift-install coreos print-stream-json
  - text: Install the node from an image that matches the release's operating system.
    changes: true
# Seen in https://github.com/okd-project/okd/issues/2041
examples:
  fires:
    - message: 'systemd-fsck[1047]: /dev/md126 has unsupported feature(s): FEATURE_C12'
  quiet:
    - message: 'systemd-fsck[2239]: boot: clean, 369/98304 files'
