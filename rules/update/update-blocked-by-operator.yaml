id: update-blocked-by-operator
title: An operator blocks the next minor update
severity: warning
grace: 10m
confidence: low
summary: "An operator reports Upgradeable=False, which blocks the next minor update"
match:
  signature:
    patterns:
      - '(?:should not|cannot) be upgraded between minor (?:or major )?versions'
      - 'version upgrades are not allowed while resource deletions are in progress'
    general: true
explanation: >-
  An operator has found something that must be resolved before the next minor version, and the rest of
  the message says what. Common reasons are a degraded machine config pool, an installed operator with a
  maximum OpenShift version, and manually managed cloud credentials. Patch updates are still allowed.
next_steps:
  - text: Read every reason.
    command: oc adm upgrade
  - text: Resolve what the operator names. The condition then clears by itself.
    changes: true
references:
  - https://github.com/openshift/cluster-version-operator/blob/release-4.10/pkg/cvo/upgradeable.go
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cvo/status.go
examples:
  fires:
    - message: 'Cluster operator example should not be upgraded between minor versions: a setting must be migrated'
  quiet:
    - message: 'Cluster operator example is upgradeable'
