id: node-config-was-degraded
title: A node's configuration could not be applied
severity: warning
confidence: medium
summary: "{subject} could not be given its configuration"
match:
  ended: {kinds: [Node], min_count: 3}
logs:
  - in: ^openshift-machine-config-operator/machine-config-daemon
    anchors: ["Marking Degraded", "Marking Unreconcilable"]
    pattern: '^Marking (?:Degraded|Unreconcilable) due to: '
explanation: >-
  The machine-config daemon marked its node as degraded, and its pool went no further meanwhile.
next_steps:
  - text: Read its daemon's log from that time.
    command: oc logs -n openshift-machine-config-operator {daemon} -c machine-config-daemon
examples:
  fires:
    - cause: Node/a
      objects:
        - {kind: Node, metadata: {name: a}}
        - {kind: Pod, metadata: {name: machine-config-daemon-a, namespace: openshift-machine-config-operator}, spec: {nodeName: a}}
      files:
        namespaces/openshift-machine-config-operator/pods/machine-config-daemon-a/machine-config-daemon/machine-config-daemon/logs/current.log: |
          2024-01-01T11:00:00Z Marking Degraded due to: something else
          2024-01-01T11:01:00Z Marking Degraded due to: something else
          2024-01-01T11:02:00Z Marking Degraded due to: something else
  quiet:
    - objects: [{kind: Node, metadata: {name: a}}]
      files:
        namespaces/openshift-machine-config-operator/pods/machine-config-daemon-a/machine-config-daemon/machine-config-daemon/logs/current.log: |
          2024-01-01T11:00:00Z Marking Degraded due to: something else
