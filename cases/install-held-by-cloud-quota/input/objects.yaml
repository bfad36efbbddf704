items:
- kind: ClusterVersion
  metadata: {name: version}
  status:
    history: [{version: 4.14.2, state: Partial, startedTime: '2024-01-01T11:20:00Z'}]
- kind: ClusterOperator
  metadata: {name: image-registry}
  status:
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2024-01-01T11:30:00Z', message: The deployment does not exist}
    - {type: Progressing, status: 'True', reason: Error, lastTransitionTime: '2024-01-01T11:30:00Z', message: 'unable to sync storage configuration: TooManyBuckets'}
kind: List
