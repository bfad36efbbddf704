id: oc-mirror-workspace-unusable
title: oc-mirror cannot use its local cache or workspace
severity: error
grace: 10m
confidence: medium
summary: "oc-mirror cannot use its local cache or workspace"
match:
  signature:
    patterns:
      - '\d+ is already bound and cannot be used|Detected bad umask \d+'
      - 'error rebuilding catalog images from file-based catalogs(?:.*(?&file-missing))?|unable to rebuild catalog \S+ filtered declarative config not found'
    general: true
explanation: >-
  oc-mirror keeps catalogs in a working folder, and version 2 runs a local registry, by default on
  port 55000. A second run holds that port. An interrupted run, or an archive from another oc-mirror
  version, leaves the catalog incomplete. A umask other than 0022 gives catalog files that the cluster
  cannot read.
next_steps:
  - text: Check for another oc-mirror process, the umask, free space, and that both sides use the same version.
  - text: Set umask 0022, pass a free --port, and create the archive again in a new folder.
    changes: true
references:
  - https://github.com/openshift/oc-mirror/blob/main/internal/pkg/cli/executor.go
# Seen in https://github.com/openshift/oc-mirror/issues/629
examples:
  fires:
    - message: '[ERROR] : 55000 is already bound and cannot be used'
    - message: 'error: error rebuilding catalog images from file-based catalogs: error creating OCI layout: stat layout/index.json: no such file or directory'
  quiet:
    - message: 'rebuilding catalog images'
