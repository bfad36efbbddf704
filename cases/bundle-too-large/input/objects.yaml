items:
- kind: Subscription
  metadata: {name: db, namespace: shop, creationTimestamp: '2024-01-01T11:00:00Z'}
  spec: {name: database, source: main, sourceNamespace: openshift-marketplace}
  status:
    conditions:
    - {type: BundleUnpackFailed, status: 'True', lastTransitionTime: '2024-01-01T11:10:00Z', message: 'bundle unpacking failed. Reason: DeadlineExceeded'}
- kind: Job
  metadata: {name: 5f1c0a7e93b24d68a1c7e0f35b9d2468ace013579bdf2468ace013579bd0a1c, namespace: openshift-marketplace, creationTimestamp: '2024-01-01T11:00:00Z'}
  status:
    conditions:
    - {type: Failed, status: 'True', lastTransitionTime: '2024-01-01T11:10:00Z', message: Job was active longer than specified deadline}
- kind: Pod
  metadata: {name: 5f1c0a7e93b24d68a1c7e0f35b9d2468ace013579bdf2468ace013579bzk4qx, namespace: openshift-marketplace, ownerReferences: [{kind: Job, name: 5f1c0a7e93b24d68a1c7e0f35b9d2468ace013579bdf2468ace013579bd0a1c}]}
  status: {phase: Failed}
kind: List
