id: update-target-not-offered
title: The requested version is not a recommended update
severity: warning
grace: 10m
persistent: true
confidence: medium
summary: "The requested version is not among the updates that are recommended for this cluster"
match:
  signature:
    patterns:
      - 'is not one of the (?:available|recommended) updates(?:[:,]|$)|the update is not one of the possible targets'
      - 'no recommended (?:or conditional )?updates, specify|No available updates, specify --to-image|No updates available\. You may'
      - 'Update from \S+ to \S+ is not recommended|Could not evaluate exposure to update risk'
    general: true
explanation: >-
  The update graph has no recommended path from the current version to that one. The target may be in
  another channel, need a version in between, or have a known risk for this cluster. With no updates at
  all, the cluster may already run the newest release of its channel.
next_steps:
  - text: List the recommended updates, and those with known risks.
    command: oc adm upgrade --include-not-recommended
  - text: Set the channel of the target's minor version, and update along the recommended versions.
    changes: true
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/admin/upgrade/upgrade.go
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/precondition/clusterversion/recommendedupdate.go
# Seen in https://github.com/openshift/oc/pull/552
examples:
  fires:
    - message: 'error: The update 4.15.3 is not one of the available updates: 4.14.8, 4.14.9'
    - message: 'error: no recommended updates, specify --to-image or wait for new updates to be available.'
  quiet:
    - message: 'Requested update to 4.14.9'
