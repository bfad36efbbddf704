kind: List
items:
- kind: KubeletConfig
  metadata: {name: headroom, creationTimestamp: '2023-06-01T00:00:00Z'}
  spec: {kubeletConfig: {evictionHard: {memory.available: 12Gi}}}
- kind: Node
  metadata: {name: a}
  status:
    conditions:
    - {type: Ready, status: 'True'}
    - {type: MemoryPressure, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z', message: kubelet has insufficient memory available}
- kind: Pod
  metadata: {name: web, namespace: shop}
  spec: {nodeName: a}
  status:
    phase: Failed
    reason: Evicted
    message: 'The node was low on resource: memory. Threshold quantity: 12Gi, available: 11927552Ki.'
    conditions: [{type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:55:00Z'}]
