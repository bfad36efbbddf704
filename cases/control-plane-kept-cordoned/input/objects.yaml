items:
- kind: Node
  metadata: {name: control, labels: {kubernetes.io/role: master}}
  spec: {unschedulable: true}
  status:
    conditions: [{type: Ready, status: 'True'}]
- kind: Node
  metadata: {name: worker, labels: {kubernetes.io/role: node}}
  status:
    conditions: [{type: Ready, status: 'True'}]
- kind: Pod
  metadata: {name: web, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: 'False'
        lastTransitionTime: '2024-01-01T11:00:00Z'
        message: "0/2 nodes are available: 1 Insufficient cpu, 1 node(s) were unschedulable."
kind: List
