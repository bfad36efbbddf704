id: registry-storage-not-writable
title: The internal registry cannot write to its volume
severity: error
grace: 10m
persistent: true
confidence: high
summary: "The image registry may not write to its volume"
match:
  signature:
    patterns:
      - '(?:mkdir|open) /registry/docker\S*: permission denied'
    outranks: [container-permission-denied, file-permission-denied]
explanation: >-
  Pushes fail with HTTP 500 because the registry's user cannot write under /registry. On NFS the
  exported directory usually has the wrong owner or mode, because fsGroup is not applied there.
next_steps:
  - text: Compare the registry's user with the directory.
    command: oc exec -n openshift-image-registry deploy/image-registry -- sh -c 'id; ls -ld /registry'
  - text: On the storage server, make the directory writable for the registry's user or group.
    changes: true
# Seen in https://github.com/debianmaster/openshift-examples/issues/49
examples:
  fires:
    - message: 'level=error msg="response completed with error" err.code=unknown err.detail="filesystem: mkdir /registry/docker: permission denied" err.message="unknown error"'
  quiet:
    - message: 'mkdir /data: permission denied'
