items:
- kind: ReplicaSet
  metadata: {name: web-1, namespace: shop}
  spec: {template: {spec: {containers: [{name: web, resources: {requests: {memory: 20Mi}}}]}}}
- kind: Pod
  metadata: {name: web-1-a, namespace: shop, ownerReferences: [{kind: ReplicaSet, name: web-1}]}
  spec: {containers: [{name: web, resources: {requests: {memory: 20Gi}}}]}
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z', message: '0/1 nodes are available: 1 Insufficient memory.'}
- kind: VerticalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec: {resourcePolicy: {containerPolicies: [{minAllowed: {memory: 20Gi}}]}}
kind: List
