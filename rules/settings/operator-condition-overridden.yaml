id: operator-condition-overridden
title: An override holds back an operator's update
severity: error
grace: 10m
confidence: medium
summary: "{subject} sets {field}, which OLM takes in place of what the operator reports"
match:
  setting:
    kind: OperatorCondition
    at: [spec.overrides]
    when: not upgradeable
    certain: true
explanation: >-
  An administrator can override the Upgradeable condition of an installed operator. The override
  stays until someone removes it.
next_steps:
  - text: Read the setting, and who wrote it.
    command: oc get {object} -o yaml --show-managed-fields
references:
  - https://olm.operatorframework.io/docs/concepts/crds/operatorcondition/
examples:
  fires:
    - cause: OperatorCondition/openshift-db/db.v1
      objects:
        - kind: ClusterServiceVersion
          metadata: {name: db.v2, namespace: openshift-db, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {replaces: db.v1}
          status:
            phase: Pending
            reason: OperatorConditionNotUpgradeable
            lastTransitionTime: '2024-01-01T11:00:00Z'
            message: 'operator is not upgradeable: hold'
        - kind: OperatorCondition
          metadata: {name: db.v1, namespace: openshift-db}
          spec: {overrides: [{type: Upgradeable, status: 'False', message: hold}]}
  quiet:
    - objects:
        - kind: ClusterServiceVersion
          metadata: {name: db.v2, namespace: openshift-db, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {replaces: db.v1}
          status:
            phase: Pending
            reason: OperatorConditionNotUpgradeable
            lastTransitionTime: '2024-01-01T11:00:00Z'
            message: 'operator is not upgradeable: hold'
        - {kind: OperatorCondition, metadata: {name: db.v1, namespace: openshift-db}, spec: {overrides: []}}
