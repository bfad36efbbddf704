items:
- kind: ClusterOperator
  metadata: {name: image-registry}
  status:
    conditions:
    - type: Degraded
      status: 'True'
      lastTransitionTime: '2024-01-01T11:00:00Z'
      message: 'CronJob.batch "image-pruner" is invalid: spec.schedule: Invalid value: "*/0 * * * *": Step of range should be a positive number'
- {kind: ImagePruner, metadata: {name: cluster}, spec: {schedule: '*/0 * * * *'}}
kind: List
