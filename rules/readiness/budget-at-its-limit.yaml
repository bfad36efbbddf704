id: budget-at-its-limit
title: A disruption budget allows no eviction now
severity: warning
confidence: high
reported: before-update
before_update: risk
summary: "{subject} allows no eviction just now"
match:
  check: budget-at-its-limit
explanation: >-
  A drain will wait until more of its pods are ready, or until its operator has moved them.
next_steps:
  - text: See which of its pods are not ready.
    command: oc get pods -n {namespace} -o wide
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/registry/core/pod/storage/eviction.go
examples:
  fires:
    - update_to: "4.15"
      objects:
        - {kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, expectedPods: 2, desiredHealthy: 1}}
  quiet:
    - update_to: "4.15"
      objects:
        - {kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 1, expectedPods: 2, desiredHealthy: 1}}
    - update_to: "4.15"
      objects:
        - {kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {maxUnavailable: 0, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, expectedPods: 2, desiredHealthy: 2}}
