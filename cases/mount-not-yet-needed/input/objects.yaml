items:
- kind: Pod
  metadata: {name: web, namespace: shop}
  spec: {volumes: [{name: tls, secret: {secretName: web-tls}}]}
  status:
    phase: Pending
    conditions:
    - type: PodScheduled
      status: 'False'
      reason: Unschedulable
      lastTransitionTime: '2024-01-01T11:00:00Z'
      message: "0/1 nodes are available: 1 node(s) didn't have free ports for the requested pod ports."
kind: List
