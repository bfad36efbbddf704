id: update-jump-refused
title: The requested release is a downgrade or skips a minor version
severity: error
grace: 10m
persistent: true
confidence: high
summary: "The cluster refuses a release that is older than its own, or too far ahead"
match:
  signature:
    patterns:
      - 'is less than the current target \S+ and '
      - 'is more than one minor version beyond the current target|has a larger major version than the current target'
    outranks: [update-precondition-failed, update-barred-by-operator]
explanation: >-
  A cluster updates forward, one minor version at a time. It has not started to apply the requested
  release, and stays on its current version.
next_steps:
  - text: See what is requested and what is recommended.
    command: oc adm upgrade
  - text: Withdraw the request, then choose a recommended update.
    command: oc adm upgrade --clear
    risk: Do it only while the update is refused. One that has begun must be finished.
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/precondition/clusterversion/rollback.go
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/precondition/clusterversion/gianthop.go
examples:
  fires:
    - message: 'Precondition "ClusterVersionRollback" failed because of "LowDesiredVersion": 4.14.2 is less than the current target 4.15.3, and the cluster has no previous Semantic Version'
  quiet:
    - message: 'Working towards 4.15.3'
