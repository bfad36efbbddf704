id: drain-failed
title: A node cannot be drained
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot be drained, so its update waits"
match:
  signature:
    patterns:
      - 'failed to drain node'
      - 'error when evicting pod'
    about: [Node]
explanation: >-
  A node is emptied before it is updated, and at least one pod will not leave. Usually a
  PodDisruptionBudget forbids the eviction or the pod is stuck terminating. A longer timeout does
  not help.
next_steps:
  - text: Find the pod that stays (before 4.11, in the log of the daemon on the node).
    command: oc logs -n openshift-machine-config-operator deployment/machine-config-controller -c machine-config-controller --tail=100
  - text: Look for a budget that allows no disruption.
    command: oc get poddisruptionbudgets -A
  - text: See whether the pods of that budget are healthy. Deleting the pod that stays would bypass the budget.
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/drain.go
examples:
  fires:
    - message: 'failed to drain node: worker-0 after 1 hour. Please see machine-config-controller logs for more information'
    - message: 'failed to drain node (5 tries): timed out waiting for the condition'
    - message: 'error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
  quiet:
    - message: 'Draining node to update config.'
