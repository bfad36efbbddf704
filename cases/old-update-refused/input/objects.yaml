items:
- kind: ClusterVersion
  metadata: {name: version}
  status:
    history:
    - {version: 4.10.3, state: Partial, startedTime: '2024-01-01T11:55:00Z'}
    - {version: 4.9.9, state: Completed}
    conditions:
    - {type: Progressing, status: 'True', reason: UpgradePreconditionCheckFailed, message: 'Unable to apply 4.10.3'}
    - type: Failing
      status: 'True'
      lastTransitionTime: '2024-01-01T11:55:00Z'
      message: 'Precondition "ClusterVersionUpgradeable" failed because of "Policy": Cluster operator kube-scheduler should not be upgraded between minor versions'
- {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {versions: [{name: operator, version: 4.9.9}], conditions: [{type: Available, status: 'True'}]}}
kind: List
