items:
- kind: ClusterOperator
  metadata: {name: openshift-apiserver}
  status:
    conditions:
      - type: Available
        status: 'False'
        lastTransitionTime: '2024-01-01T11:00:00Z'
        message: 'dial tcp 10.128.0.5:8443: i/o timeout, dial tcp 10.128.0.6:8443: i/o timeout'
- kind: Node
  metadata: {name: a}
  status:
    conditions: [{type: Ready, status: 'True'}]
    nodeInfo: {machineID: c10e}
- kind: Node
  metadata: {name: b}
  status:
    conditions: [{type: Ready, status: 'True'}]
    nodeInfo: {machineID: c10e}
- kind: Node
  metadata: {name: c}
  status:
    conditions: [{type: Ready, status: 'True'}]
    nodeInfo: {machineID: f00d}
- kind: Pod
  metadata: {name: one, namespace: shop}
  spec: {nodeName: b}
  status: {phase: Running, podIP: 10.128.0.5, conditions: [{type: Ready, status: 'True'}]}
- kind: Pod
  metadata: {name: two, namespace: shop}
  spec: {nodeName: b}
  status: {phase: Running, podIP: 10.128.0.6, conditions: [{type: Ready, status: 'True'}]}
kind: List
