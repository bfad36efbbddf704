items:
- kind: ClusterOperator
  metadata: {name: image-registry}
  status:
    conditions:
      - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:40:00Z', message: 'ImagePrunerDegraded: Job has reached the specified backoff limit'}
- kind: Pod
  metadata: {name: image-pruner-1-x7k2p, namespace: openshift-image-registry, creationTimestamp: '2024-01-01T11:39:00Z', ownerReferences: [{kind: Job, name: image-pruner-1}]}
  status:
    phase: Failed
    containerStatuses:
      - name: pruner
        state:
          terminated:
            exitCode: 1
            finishedAt: '2024-01-01T11:39:30Z'
            message: 'ReplicaSet[shop/web-1]: invalid container image reference "web:": invalid reference format'
kind: List
