id: budget-allows-no-drain
title: A disruption budget can never allow a drain
severity: warning
confidence: high
reported: before-update
before_update: blocks
summary: "{subject} will stop a drain: {why}"
match:
  check: budget-allows-no-drain
explanation: >-
  An update drains each node, and a drain waits for as long as a budget refuses. This one refuses
  even when all its pods are well.
next_steps:
  - text: Read the budget.
    command: oc get {object} -o yaml
  - text: "{owner} manages it and would undo an edit. Change {setting} there, so that its pods can move."
    risk: More replicas need room and storage; without a budget, the drain causes downtime.
  - text: Add a replica, or relax the budget.
    risk: A relaxed budget lets the drain take down the only ready pod.
    unless: owner
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/registry/core/pod/storage/eviction.go
examples:
  fires:
    - update_to: "4.15"
      objects:
        - {kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {maxUnavailable: 0, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, expectedPods: 2, desiredHealthy: 2}}
    - update_to: "4.15"
      objects:
        - {kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, expectedPods: 1, desiredHealthy: 1}}
    - update_to: "4.15"
      objects:
        - {kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 1, expectedPods: 2, desiredHealthy: 1}}
        - {kind: PodDisruptionBudget, metadata: {name: also, namespace: shop}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 1, expectedPods: 2, desiredHealthy: 1}}
        - {kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}}, spec: {nodeName: a, containers: [{resources: {requests: {memory: 1Gi}}}]}, status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}}
  quiet:
    - update_to: "4.15"
      objects:
        - {kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, expectedPods: 2, desiredHealthy: 1}}
    - update_to: "4.15"
      objects:
        - {kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, expectedPods: 0, desiredHealthy: 1}}
    - update_to: "4.15"
      objects:
        - {kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {maxUnavailable: 0, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, expectedPods: 2, desiredHealthy: 2}}
        - {kind: Node, metadata: {name: only}, status: {conditions: [{type: Ready, status: 'True'}]}}
