id: operator-blocks-minor-update
title: An installed operator blocks the next minor version
severity: warning
grace: 10m
confidence: medium
summary: "An installed operator does not support the next minor version of OpenShift"
match:
  signature:
    patterns:
      - 'is incompatible with OpenShift minor versions greater than'
      - 'ClusterServiceVersions blocking (?:cluster|minor version) upgrade'
    general: true
explanation: >-
  The operator's bundle sets olm.maxOpenShiftVersion, so OLM reports Upgradeable=False. The cluster
  works, and updates within the present minor version are still allowed.
next_steps:
  - text: See which operators are named.
    command: oc describe clusteroperator operator-lifecycle-manager
  - text: Update each of them first, which may need a newer channel, or uninstall it.
    changes: true
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/openshift/helpers.go
examples:
  fires:
    - message: 'ClusterServiceVersions blocking cluster upgrade: shop/db.v1.2.0 is incompatible with OpenShift minor versions greater than 4.14'
  quiet:
    - message: 'olm.maxOpenShiftVersion: "4.14"'
