id: registry-upload-lost
title: A registry loses an upload
severity: error
grace: 10m
confidence: medium
summary: "The registry does not know an upload or layer that it was just sent"
match:
  signature:
    patterns:
      - 'blob upload (?:unknown|invalid)'
      - 'blob unknown to registry'
explanation: >-
  A push takes several requests. It fails like this when they reach replicas that do not share
  storage, when NFS shows new files late, or when the registry restarts in between. On a pull, "blob
  unknown" means that the layer is gone from the registry's storage.
next_steps:
  - text: Check that all registry replicas use the same storage, and did not restart.
    command: oc get pods,pvc -n openshift-image-registry
  - text: Give the replicas shared storage or run one replica, then push the image again.
    changes: true
references:
  - https://github.com/openshift/image-registry/blob/main/vendor/github.com/distribution/distribution/v3/registry/api/v2/errors.go
examples:
  fires:
    - message: 'writing blob: uploading layer chunked: blob upload unknown'
  quiet:
    - message: 'Copying blob sha256:0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b skipped: already exists'
