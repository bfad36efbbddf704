id: update-unfinished
title: An install or update is still under way
severity: warning
confidence: high
reported: before-update
before_update: risk
summary: "The {work} {current} has not finished"
match:
  check: update-unfinished
explanation: >-
  The cluster-version operator refuses a new minor version while one is on its way. Any other new
  target leaves the cluster on a mix of three releases.
next_steps:
  - text: Follow its progress, and wait for it to finish.
    command: oc adm upgrade
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/precondition/clusterversion/upgradeable.go
examples:
  fires:
    - update_to: "4.14.9"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Partial}, {version: 4.14.1, state: Completed}]}}
  quiet:
    - update_to: "4.14.9"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}]}}
