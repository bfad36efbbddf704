items:
- kind: Pod
  metadata: {name: web, namespace: shop}
  spec: {schedulingGates: [{name: example.com/budget}]}
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z', message: Scheduling is blocked due to non-empty scheduling gates}
kind: List
