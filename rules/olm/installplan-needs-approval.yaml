id: installplan-needs-approval
title: An InstallPlan is waiting for approval
severity: warning
confidence: high
in_any_namespace: true
summary: "{subject} for {csv} is waiting for someone to approve it"
match:
  check: installplan-needs-approval
explanation: >-
  Nothing is broken. One Subscription with manual approval makes every plan in its namespace manual,
  also for Subscriptions that are set to Automatic.
next_steps:
  - text: See which Subscriptions are manual.
    command: oc get subscriptions.operators.coreos.com -n {namespace} -o custom-columns=NAME:.metadata.name,APPROVAL:.spec.installPlanApproval
  - text: Approve the plan if its versions are wanted.
    command: oc patch {object} --type merge -p '{"spec":{"approved":true}}'
    risk: Every operator in the plan is updated, and OLM cannot roll that back.
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/catalog/operator.go
examples:
  fires:
    - cause: InstallPlan/shop/install-a
      objects:
        - kind: InstallPlan
          metadata: {name: install-a, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec:
            clusterServiceVersionNames: [database.v2]
          status:
            phase: RequiresApproval
            conditions: []
  quiet:
    - objects:
        - kind: InstallPlan
          metadata: {name: install-a, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
          spec:
            clusterServiceVersionNames: [database.v2]
          status:
            phase: Complete
            conditions: []
