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
- kind: Event
  involvedObject: {kind: Job, name: 5f1c0a7e93b24d68a1c7e0f35b9d2468ace013579bdf2468ace013579bd0a1c, namespace: openshift-marketplace}
  type: Warning
  reason: FailedCreate
  message: 'Error creating: pods "unpack" is forbidden: exceeded quota: few, requested: pods=1, used: pods=5, limited: pods=5'
  lastTimestamp: '2024-01-01T11:01:00Z'
- kind: ResourceQuota
  metadata: {name: few, namespace: openshift-marketplace}
  status: {hard: {pods: '5'}, used: {pods: '5'}}
kind: List
