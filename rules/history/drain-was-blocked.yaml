id: drain-was-blocked
title: A disruption budget held up a drain
severity: warning
confidence: high
summary: "A drain could not evict {subject}, for its disruption budget"
match:
  ended: {min_count: 10, lasts: 10m}
logs:
  - in: ^openshift-machine-(?:config-operator|api)/
    anchors: ["when evicting pod"]
    pattern: 'error when evicting pods?[/ ]"(?P<pod>[^"]+)" -n "(?P<ns>[^"]+)" \(will retry after \w+\): Cannot evict pod'
    subject: {kind: Pod, namespace: "{ns}", name: "{pod}"}
explanation: >-
  Every drain waits a little for a replica to come up elsewhere. This one waited for over ten
  minutes, and so did the update or the deletion of the machine.
next_steps:
  - text: See what the budgets there allow now.
    command: oc get poddisruptionbudgets -n {namespace}
examples:
  fires:
    - cause: Pod/shop/db-0
      objects: [{kind: Node, metadata: {name: a}}]
      files:
        namespaces/openshift-machine-api/pods/machine-api-controllers-1/machine-controller/machine-controller/logs/current.log: |
          2024-01-01T11:00:00Z error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod
          2024-01-01T11:01:20Z error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod
          2024-01-01T11:02:40Z error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod
          2024-01-01T11:04:00Z error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod
          2024-01-01T11:05:20Z error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod
          2024-01-01T11:06:40Z error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod
          2024-01-01T11:08:00Z error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod
          2024-01-01T11:09:20Z error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod
          2024-01-01T11:10:40Z error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod
          2024-01-01T11:12:00Z error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod
  quiet:
    - objects: [{kind: Node, metadata: {name: a}}]
      files:
        namespaces/openshift-machine-api/pods/machine-api-controllers-1/machine-controller/machine-controller/logs/current.log: |
          2024-01-01T11:00:00Z error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod
