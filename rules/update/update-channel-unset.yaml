id: update-channel-unset
title: The cluster has no update channel
severity: warning
grace: 10m
persistent: true
confidence: medium
summary: "No update is offered, because no channel is set"
match:
  signature:
    patterns:
      - 'The update channel has not been configured|Reason: NoChannel'
    general: true
explanation: >-
  Without a channel, the cluster does not ask for updates. That is intended on many disconnected
  clusters and on nightly builds. The running cluster is not affected.
next_steps:
  - text: See the present settings.
    command: oc adm upgrade
  - text: To get recommended updates, set the channel of your minor version with oc adm upgrade channel.
    changes: true
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cvo/availableupdates.go
examples:
  fires:
    - message: 'Message: The update channel has not been configured.'
  quiet:
    - message: 'Channel: stable-4.14'
