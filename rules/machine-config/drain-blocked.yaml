id: drain-blocked
title: A drain is blocked
severity: error
grace: 10m
settle: 3m
confidence: high
summary: "{subject} keeps {drained} from draining: pod {pod} does not leave"
match:
  check: drain-blocked
logs:
  - in: ^openshift-machine-(?:config-operator|api)/
    anchors: ["when evicting pod"]
    pattern: 'error when evicting pods?[/ ]"(?P<pod>[^"]+)"(?: (?:-n|from terminating namespace) "(?P<ns>[^"]+)")? \(will retry after \w+\)'
    subject: {kind: Pod, namespace: "{ns}", name: "{pod}"}
  - in: ^openshift-machine-(?:config-operator|api)/
    anchors: ["when evicting pod"]
    pattern: 'error when evicting pods?[/ ]"(?P<pod>[^"]+)"(?: -n "(?P<ns>[^"]+)")?: '
    subject: {kind: Pod, namespace: "{ns}", name: "{pod}"}
  - in: ^openshift-machine-(?:config-operator|api)/
    anchors: ["when waiting for pod"]
    pattern: 'error when waiting for pod "(?P<pod>[^"]+)"(?: in namespace "(?P<ns>[^"]+)")? (?:to terminate|terminating)'
    subject: {kind: Pod, namespace: "{ns}", name: "{pod}"}
  - in: ^openshift-machine-(?:config-operator|api)/
    anchors: [" evicted", "Evicted pod "]
    pattern: '(?:^pod/|Evicted pod (?P<ns>[^/ ]+)/)(?P<pod>\S+?)(?: evicted)?$'
    subject: {kind: Pod, namespace: "{ns}", name: "{pod}"}
    effect: closes
  - in: ^openshift-machine-(?:config-operator|api)/
    anchors: [" drained"]
    pattern: '^node/\S+ drained$'
    effect: closes-all
explanation: >-
  A node is drained before it is updated, and a drain waits for as long as a disruption budget or a
  pod refuses. A longer timeout does not help when the budget needs all its pods, as minAvailable 1
  does with a single replica.
next_steps:
  - text: See which budgets allow no disruption.
    command: oc get poddisruptionbudgets -n {namespace}
  - text: See where the pod runs, and whether it is already terminating.
    command: oc get pods -A -o wide --field-selector metadata.name={pod}
  - text: "{owner} manages it and would undo an edit. Change {setting} there, so that the pod can move."
    risk: More replicas need room and storage; without a budget, the drain causes downtime.
    when: too_strict
  - text: Add a replica, or relax the budget.
    risk: A relaxed budget lets the drain take down the only ready pod.
    unless: owner
    when: too_strict
  - text: See whether the budget's other pods are down, or the pod is being moved, as a virtual machine is. Repair those pods or wait; the budget protects them.
    unless: too_strict
references:
  - https://github.com/kubernetes/kubectl/blob/master/pkg/drain/drain.go
examples:
  fires:
    - cause: Pod/shop/db-0
      objects:
        - kind: Node
          metadata:
            name: worker-0
            annotations: {machineconfiguration.openshift.io/state: Working}
          spec:
            unschedulable: true
            taints:
              - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2024-01-01T11:30:00Z'}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
      files:
        namespaces/openshift-machine-config-operator/pods/machine-config-controller-1/c/c/logs/current.log: |
          2024-01-01T11:45:00Z E0101 11:45:00.000000       1 sync.go:1] error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
          2024-01-01T11:59:00Z E0101 11:59:00.000000       1 sync.go:1] error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
  quiet:
    - objects:
        - kind: Node
          metadata:
            name: worker-0
            annotations: {machineconfiguration.openshift.io/state: Working}
          spec:
            unschedulable: true
            taints:
              - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2024-01-01T11:50:00Z'}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
      files:
        namespaces/openshift-machine-config-operator/pods/machine-config-controller-1/c/c/logs/current.log: |
          2024-01-01T11:00:00Z E0101 11:00:00.000000       1 sync.go:1] error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
          2024-01-01T11:05:00Z E0101 11:05:00.000000       1 sync.go:1] error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
