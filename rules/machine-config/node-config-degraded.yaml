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
  - text: Read its state and recent events.
    command: oc describe {object}
  - text: Find the node's daemon, then read its log.
    command: oc get pods -n openshift-machine-config-operator --field-selector spec.nodeName={name}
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
