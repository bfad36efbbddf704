id: bootstrap-pivot-probe-notice
title: The pivot script tests whether /usr is writable
severity: note
confidence: medium
summary: "This message is harmless by itself: the script only tests for a read-only system"
match:
  signature:
    patterns:
      - 'touch: cannot touch ''/usr/\.test'': Read-only file system'
    harmless: true
explanation: >-
  OKD's bootstrap-pivot.sh writes a test file to learn how the system was booted, and /usr is
  read-only on CoreOS. The disk is not at fault. If release-image-pivot.service fails afterwards, that
  failure is real.
next_steps:
  - text: Check whether the pivot succeeded.
    command: systemctl status release-image-pivot
# Seen in https://github.com/okd-project/okd/issues/2041
# Seen in https://github.com/openshift/installer/pull/6965
examples:
  fires:
    - message: 'bootstrap-pivot.sh[1038]: touch: cannot touch ''/usr/.test'': Read-only file system'
  quiet:
    - message: 'touch: cannot touch ''/var/example'': Read-only file system'
