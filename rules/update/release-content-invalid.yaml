id: release-content-invalid
title: A release image is not what was asked for
severity: error
grace: 0m
persistent: true
confidence: high
summary: "The update is refused: the release image is unreadable or of another version"
match:
  signature:
    patterns:
      - '(?:Loading|Verifying) payload failed version="'
    about: [ClusterVersion]
explanation: >-
  The image was downloaded, but its manifests cannot be loaded or it holds a different version
  from the one requested. The requested image and version probably do not belong together.
next_steps:
  - text: Read the requested version and image.
    command: oc get clusterversion version -o jsonpath={.spec.desiredUpdate}
  - text: Check the image with oc adm release info.
  - text: Request the update again, with the right image.
    changes: true
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cvo/sync_worker.go
examples:
  fires:
    - message: 'Verifying payload failed version="4.14.2" image="registry.example.com/release@sha256:1a2b" failure=release image version 4.14.3 does not match the expected upstream version 4.14.2'
  quiet:
    - message: 'Payload loaded version="4.14.2" image="registry.example.com/release@sha256:1a2b"'
