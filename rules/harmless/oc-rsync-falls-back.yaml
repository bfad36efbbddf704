id: oc-rsync-falls-back
title: oc rsync uses tar instead
severity: note
confidence: medium
summary: "This message is harmless by itself: oc rsync copies with tar instead"
match:
  signature:
    patterns:
      - 'WARNING: cannot use rsync: rsync not available in container'
      - 'WARNING: rsync command not found in path'
    harmless: true
explanation: >-
  rsync is missing on this host or in the container, so oc tries tar. Some options, such as --exclude,
  then have no effect. The copy fails only if tar is missing too, and oc then says "No available
  strategies to copy".
next_steps:
  - text: If files are missing afterwards, check that the container has tar and that the target folder is writable.
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/rsync/copy_multi.go
examples:
  fires:
    - message: 'WARNING: cannot use rsync: rsync not available in container'
  quiet:
    - message: 'error: No available strategies to copy.'
