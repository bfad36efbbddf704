id: operator-never-reported
title: An operator has never reported
severity: error
grace: 20m
settle: 10m
confidence: low
summary: "{subject} has never reported its status"
match:
  check: operator-never-reported
explanation: >-
  The cluster-version operator creates each ClusterOperator empty and waits for the operator to fill
  it in. One that stays empty has an operator that never started or cannot reach the API.
next_steps:
  - text: Find the pod of the {name} operator among those that are not running.
    command: oc get pods -A --field-selector=status.phase!=Running,status.phase!=Succeeded
  - text: A crashing pod counts as running, so also look for a Deployment with no ready pod.
    command: oc get deployments -A
examples:
  fires:
    - cause: ClusterOperator/dns
      objects:
        - kind: ClusterOperator
          metadata: {name: dns, creationTimestamp: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: ClusterOperator
          metadata: {name: dns, creationTimestamp: '2024-01-01T11:58:00Z'}
