items:
- kind: ClusterOperator
  metadata: {name: monitoring}
  status:
    conditions:
      - type: Available
        status: 'False'
        lastTransitionTime: '2024-01-01T11:00:00Z'
        message: 'waiting for Prometheus openshift-monitoring/k8s'
- kind: Pod
  metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring, ownerReferences: [{kind: StatefulSet, name: prometheus-k8s}]}
  status:
    phase: Pending
    conditions:
      - {type: PodScheduled, status: 'False', reason: Unschedulable, lastTransitionTime: '2024-01-01T11:00:00Z',
         message: '0/3 nodes are available: 3 Insufficient memory.'}
- kind: KubeletConfig
  metadata:
    name: reserve
    managedFields: [{manager: kubectl-create, time: '2024-01-01T10:30:00Z'}]
  spec: {kubeletConfig: {systemReserved: {memory: 13Gi}}}
kind: List
