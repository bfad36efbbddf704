items:
- kind: Pod
  metadata: {name: web, namespace: shop, uid: 0f3a2c1e-7b6d-4e58-9a01-c2d3e4f5a6b7}
  spec: {nodeName: a}
  status:
    phase: Pending
    conditions: [{type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}]
kind: List
