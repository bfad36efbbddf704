id: update-not-offered
title: The update service does not offer the target
severity: warning
reported: before-update
before_update: risk
confidence: high
summary: "{target} is not among the updates that the cluster is offered"
match:
  check: update-not-offered
explanation: >-
  The cluster has fetched its updates, and the target is neither recommended nor conditional, so `oc
  adm upgrade --to` refuses it. It may be in another channel, or need another release first.
next_steps:
  - text: List what is offered.
    command: oc adm upgrade --include-not-recommended
  - text: Choose a release that is offered, or the channel that has the target. An update that is not offered has not been tested.
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/admin/upgrade/upgrade.go
examples:
  fires:
    - update_to: 4.17.2
      objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            desired: {version: 4.16.8}
            availableUpdates: [{version: 4.16.9}]
            conditions: [{type: RetrievedUpdates, status: 'True'}]
            history: [{state: Completed, version: 4.16.8}]
  quiet:
    - update_to: 4.16.9
      objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            desired: {version: 4.16.8}
            availableUpdates: [{version: 4.16.9}]
            conditions: [{type: RetrievedUpdates, status: 'True'}]
            history: [{state: Completed, version: 4.16.8}]
