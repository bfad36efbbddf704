id: pool-cannot-roll
title: A cordoned node uses up its pool's maxUnavailable
severity: warning
reported: before-update
before_update: risk
confidence: high
summary: "{subject} is cordoned, so pool {pool} would update no other node"
match:
  check: pool-cannot-roll
explanation: >-
  The machine-config controller counts a cordoned node as unavailable, whoever cordoned it. It
  starts on another node only while fewer than maxUnavailable are, which is one by default.
next_steps:
  - text: Find out why it was cordoned.
    command: oc describe {object}
  - text: If that work is done, let it take pods again.
    command: oc adm uncordon {name}
    risk: Pods land on it, also if someone is still working on it.
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/node/status.go
examples:
  fires:
    - update_to: '4.17'
      objects:
        - kind: Node
          metadata: {name: a, labels: {node-role.kubernetes.io/worker: ''}}
          spec: {unschedulable: true}
          status: {conditions: [{type: Ready, status: 'True'}]}
        - kind: Node
          metadata: {name: b, labels: {node-role.kubernetes.io/worker: ''}}
          spec: {unschedulable: false}
          status: {conditions: [{type: Ready, status: 'True'}]}
        - {kind: MachineConfigPool, metadata: {name: worker}, spec: {maxUnavailable: 1}}
  quiet:
    - update_to: '4.17'
      objects:
        - kind: Node
          metadata: {name: a, labels: {node-role.kubernetes.io/worker: ''}}
          spec: {unschedulable: true}
          status: {conditions: [{type: Ready, status: 'True'}]}
        - kind: Node
          metadata: {name: b, labels: {node-role.kubernetes.io/worker: ''}}
          spec: {unschedulable: false}
          status: {conditions: [{type: Ready, status: 'True'}]}
        - {kind: MachineConfigPool, metadata: {name: worker}, spec: {maxUnavailable: 2}}
