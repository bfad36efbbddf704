id: update-path-unsupported
title: The path skips a minor version or goes back
severity: warning
confidence: high
reported: before-update
before_update: blocks
summary: "The way from {current} to {target} {flaw}"
match:
  check: update-path-unsupported
explanation: >-
  A cluster is updated one minor version at a time, and never to an earlier release.
next_steps:
  - text: See which updates are offered.
    command: oc adm upgrade
  - text: Choose a later release of this minor version or of the next.
    changes: true
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/precondition/clusterversion/gianthop.go
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/precondition/clusterversion/rollback.go
examples:
  fires:
    - update_to: "4.16"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}]}}
    - update_to: "4.14.1"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}]}}
    - update_to: "4.13"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}]}}
    - update_to: "5.0"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}]}}
  quiet:
    - update_to: "4.15"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}]}}
    - update_to: "4.14"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}]}}
    - update_to: "4.14.10"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}]}}
    - update_to: "5.0"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.22.1}, history: [{version: 4.22.1, state: Completed}, {version: 4.14.1, state: Completed}]}}
