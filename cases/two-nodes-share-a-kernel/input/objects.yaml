items:
- kind: Node
  metadata: {name: a}
  status:
    conditions: [{type: Ready, status: 'True'}]
    nodeInfo:
      kernelVersion: 5.15.1
- kind: Pod
  metadata: {name: agent-a, namespace: shop, ownerReferences: [{kind: DaemonSet, name: agent}]}
  spec: {nodeName: a}
  status:
    phase: Running
    conditions: [{type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}]
- kind: Node
  metadata: {name: b}
  status:
    conditions: [{type: Ready, status: 'True'}]
    nodeInfo:
      kernelVersion: 5.15.1
- kind: Pod
  metadata: {name: agent-b, namespace: shop, ownerReferences: [{kind: DaemonSet, name: agent}]}
  spec: {nodeName: b}
  status:
    phase: Running
    conditions: [{type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}]
- kind: Node
  metadata: {name: c}
  status:
    conditions: [{type: Ready, status: 'True'}]
    nodeInfo:
      kernelVersion: 5.14.0
- kind: Pod
  metadata: {name: agent-c, namespace: shop, ownerReferences: [{kind: DaemonSet, name: agent}]}
  spec: {nodeName: c}
  status:
    phase: Running
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}]
kind: List
