id: operatorgroup-account-missing
title: An OperatorGroup's service account does not exist
severity: error
grace: 10m
reported: when-linked
in_any_namespace: true
confidence: high
summary: "{subject} installs as a service account that does not exist"
match:
  object:
    kinds: [OperatorGroup]
    conditions: [{type: OperatorGroupServiceAccount, status: "True"}]
    quote: [spec.serviceAccountName]
explanation: >-
  OLM installs everything in that namespace as this account, and so installs nothing.
next_steps:
  - text: See which accounts exist.
    command: oc get serviceaccounts -n {namespace}
  - text: Create the account with the rights that the operator needs, or correct its name.
    changes: true
references:
  - https://github.com/operator-framework/api/blob/master/pkg/operators/v1/operatorgroup_types.go
examples:
  fires:
    - cause: OperatorGroup/shop/shop
      objects:
        - kind: OperatorGroup
          metadata: {name: shop, namespace: shop}
          spec: {serviceAccountName: installer}
          status:
            conditions:
              - type: OperatorGroupServiceAccount
                status: 'True'
                message: ServiceAccount installer not found
                lastTransitionTime: '2024-01-01T11:00:00Z'
        - kind: InstallPlan
          metadata: {name: install-1, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {clusterServiceVersionNames: [db.v1]}
          status:
            phase: Failed
            conditions:
              - type: Installed
                status: 'False'
                message: no service account
                lastTransitionTime: '2024-01-01T11:00:00Z'
        - kind: Subscription
          metadata: {name: db, namespace: shop}
          status: {installPlanRef: {name: install-1, namespace: shop}}
  quiet:
    - objects:
        - kind: OperatorGroup
          metadata: {name: shop, namespace: shop}
          spec: {serviceAccountName: installer}
          status: {conditions: []}
        - kind: InstallPlan
          metadata: {name: install-1, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec: {clusterServiceVersionNames: [db.v1]}
          status:
            phase: Failed
            conditions:
              - type: Installed
                status: 'False'
                message: no service account
                lastTransitionTime: '2024-01-01T11:00:00Z'
        - kind: Subscription
          metadata: {name: db, namespace: shop}
          status: {installPlanRef: {name: install-1, namespace: shop}}
