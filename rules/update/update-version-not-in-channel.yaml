id: update-version-not-in-channel
title: The cluster's version is not in its update channel
severity: warning
grace: 10m
persistent: true
confidence: medium
summary: "No update is offered, because the cluster's version is not in its channel"
match:
  signature:
    patterns:
      - 'currently (?:reconciling cluster|installed) version \S+ not found in the "[^"]*" channel|Reason: VersionNotFound'
    general: true
explanation: >-
  The update service knows no such version in this channel. The channel is for another minor version,
  the release has not reached stable yet, or it is a nightly build. OKD needs its own update service and
  channel, and drops old releases from them. The running cluster is not affected.
next_steps:
  - text: See the channel and the update service.
    command: oc adm upgrade
  - text: >-
      Choose a channel that holds the current version, with oc adm upgrade channel. For a local update
      service, mirror this release too.
    changes: true
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cincinnati/cincinnati.go
examples:
  fires:
    - message: 'Unable to retrieve available updates: currently reconciling cluster version 4.14.2 not found in the "stable-4.16" channel'
  quiet:
    - message: 'Cluster version is 4.14.2'
