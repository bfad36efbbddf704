id: node-config-degraded
title: A node cannot take its machine config
severity: error
grace: 10m
persistent: true
summary: "{subject} cannot take its machine config"
match:
  check: node-config-degraded
logs:
  - in: ^openshift-machine-config-operator/machine-config-daemon
    anchors: ["Marking Degraded", "Marking Unreconcilable"]
    pattern: '^Marking (?:Degraded|Unreconcilable) due to: '
explanation: >-
  The machine-config daemon failed on this node and keeps retrying. The node counts against its
  pool's maxUnavailable, which at the default of 1 stops the pool. The reason is in the node's
  annotation; the pool and the operator only repeat it.
next_steps:
  - text: Read the log of the daemon on that node.
    command: oc logs {daemon} -n openshift-machine-config-operator -c machine-config-daemon --tail=100
  - text: Find the daemon's pod on the node, and read the log of its machine-config-daemon container.
    command: oc get pods -n openshift-machine-config-operator -l k8s-app=machine-config-daemon -o wide
    unless: daemon
  - text: Read its state and recent events.
    command: oc describe {object}
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/constants/constants.go
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/writer.go
examples:
  fires:
    - cause: Node/worker-0
      objects:
        - kind: Node
          metadata:
            name: worker-0
            annotations: {machineconfiguration.openshift.io/state: Degraded}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: Node
          metadata:
            name: worker-0
            annotations: {machineconfiguration.openshift.io/state: Done}
          status:
            conditions:
              - {type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
