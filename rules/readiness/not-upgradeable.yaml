id: not-upgradeable
title: Something bars the next minor version
severity: warning
confidence: high
reported: before-update
before_update: blocks
summary: "{subject} bars the next minor version: {message}"
match:
  check: not-upgradeable
explanation: >-
  The cluster-version operator refuses a minor update for as long as any operator or gate says
  Upgradeable=False. Patch updates stay open.
next_steps:
  - text: Read all the reasons.
    command: oc adm upgrade
  - text: "{fix}."
    changes: true
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/precondition/clusterversion/upgradeable.go
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/risk/adminack/adminack.go
examples:
  fires:
    - update_to: "4.15"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}]}}
        - {kind: ClusterOperator, metadata: {name: a}, status: {conditions: [{type: Upgradeable, status: 'False', reason: MissingUpgradeableAnnotation, message: Annotate it}]}}
    - update_to: "4.15"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}]}}
        - {kind: ClusterServiceVersion, metadata: {name: ledger.v1, namespace: shop, annotations: {olm.properties: '[{"type": "olm.maxOpenShiftVersion", "value": "4.14"}]'}}}
    - update_to: "4.15"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}]}}
        - {kind: ConfigMap, metadata: {name: admin-gates, namespace: openshift-config-managed}, data: {ack-4.14-apis: Check your APIs}}
        - {kind: ConfigMap, metadata: {name: admin-acks, namespace: openshift-config}, data: {}}
  quiet:
    - update_to: "4.14.9"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}]}}
        - {kind: ClusterOperator, metadata: {name: a}, status: {conditions: [{type: Upgradeable, status: 'False', reason: Any, message: Wait}]}}
    - update_to: "4.15"
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, spec: {}, status: {desired: {version: 4.14.2}, history: [{version: 4.14.2, state: Completed}, {version: 4.14.1, state: Completed}]}}
        - {kind: ClusterServiceVersion, metadata: {name: ledger.v1, namespace: shop, annotations: {olm.properties: '[{"type": "olm.maxOpenShiftVersion", "value": "4.15"}]'}}}
        - {kind: ConfigMap, metadata: {name: admin-gates, namespace: openshift-config-managed}, data: {ack-4.14-apis: Check your APIs}}
        - {kind: ConfigMap, metadata: {name: admin-acks, namespace: openshift-config}, data: {ack-4.14-apis: 'true'}}
