id: update-has-known-risk
title: The update has a known risk
severity: warning
confidence: high
reported: before-update
before_update: risk
summary: "The update to {target} is not recommended for this cluster: {risks}"
match:
  check: update-has-known-risk
explanation: >-
  The update service knows of a regression in that release, and this cluster matches the description
  of those that it affects, or could not be compared with it.
next_steps:
  - text: Read the risks, and see which releases are recommended.
    command: oc adm upgrade --include-not-recommended
  - text: Choose a recommended release, or accept the risk with --allow-not-recommended.
    risk: The regression may then hit this cluster.
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/precondition/clusterversion/recommendedupdate.go
examples:
  fires:
    - update_to: "4.14.9"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}], conditionalUpdates: [{release: {version: 4.14.9}, risks: [{name: SlowDisks}], conditions: [{type: Recommended, status: 'False', message: Disks may be slow}]}]}}
    - update_to: "4.14"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}], conditionalUpdates: [{release: {version: 4.14.9}, risks: [{name: SlowDisks}], conditions: [{type: Recommended, status: 'Unknown', message: Disks may be slow}]}]}}
  quiet:
    - update_to: "4.14.9"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}], conditionalUpdates: [{release: {version: 4.14.9}, risks: [{name: SlowDisks}], conditions: [{type: Recommended, status: 'True', message: Disks may be slow}]}]}}
    - update_to: "4.14.10"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}], conditionalUpdates: [{release: {version: 4.14.9}, risks: [{name: SlowDisks}], conditions: [{type: Recommended, status: 'False', message: Disks may be slow}]}]}}
