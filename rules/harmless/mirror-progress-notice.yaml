id: mirror-progress-notice
title: A mirroring tool reports a normal state
severity: note
confidence: medium
summary: "This message is harmless by itself: the mirroring goes on as it should"
match:
  signature:
    patterns:
      - 'backend is not configured in \S+ using stateless mode'
      - 'No metadata detected, creating new workspace'
      - 'No new images detected, process stopping'
      - 'Expected to mount \S+ from \S+ but mount was ignored'
    harmless: true
explanation: >-
  oc-mirror has no record of an earlier run or finds nothing new, or the registry wants a layer
  uploaded instead of linked. None of these is a failure. It matters only if you expected an
  incremental run, or expected new images.
next_steps:
  - text: If you expected another result, check storageConfig and the versions in the ImageSetConfiguration.
references:
  - https://github.com/openshift/oc-mirror/blob/main/v1/pkg/cli/mirror/create.go
  - https://github.com/openshift/oc/blob/main/pkg/cli/image/mirror/mirror.go
examples:
  fires:
    - message: 'backend is not configured in imageset.yaml, using stateless mode'
  quiet:
    - message: 'error creating backend for metadata at registry.example.com/meta'
