id: release-not-retrieved
title: A release cannot be downloaded
severity: error
grace: 10m
confidence: medium
summary: "The update cannot start: the release image cannot be downloaded"
match:
  signature:
    patterns:
      - 'Unable to download and prepare the update: '
    about: [ClusterVersion]
explanation: >-
  The cluster version operator unpacks a release with a short-lived pod, and that pod did not
  finish. A deadline in the message is not the cause: look at why the pod could not be created,
  scheduled or pull its image.
next_steps:
  - text: Look for the pod whose name starts with version-.
    command: oc get pods -n openshift-cluster-version
  - text: Read its events.
    command: oc get events -n openshift-cluster-version --sort-by=.lastTimestamp
  - text: Mirror the release image, or correct the pull secret or proxy that the error names.
    changes: true
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cvo/updatepayload.go
examples:
  fires:
    - message: 'Unable to download and prepare the update: deadline exceeded, reason: "DeadlineExceeded", message: "Job was active longer than specified deadline"'
    - message: 'Retrieving payload failed version="4.14.2" image="registry.example.com/release@sha256:1a2b" failure=Unable to download and prepare the update: context deadline exceeded'
  quiet:
    - message: 'Unable to retrieve available updates: currently reconciling cluster version 4.14.1 not found in the "stable-4.14" channel'
