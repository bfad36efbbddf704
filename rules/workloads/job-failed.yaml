id: job-failed
title: A Job has failed
severity: warning
reported: when-linked
confidence: low
summary: "{subject} has failed"
match:
  object:
    kinds: [Job]
    conditions: [{type: Failed, status: "True"}]
    since: metadata.creationTimestamp
explanation: >-
  The Job ran out of tries or of time. Failed Jobs are often leftovers, so this counts only when its
  operator went red at about the same time.
next_steps:
  - text: Read its state and recent events.
    command: oc describe {object}
examples:
  fires:
    - cause: Job/openshift-image-registry/pruner
      objects:
        - kind: Job
          metadata: {name: pruner, namespace: openshift-image-registry}
          status:
            conditions:
              - {type: Failed, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z', reason: BackoffLimitExceeded}
        - kind: ClusterOperator
          metadata: {name: image-registry}
          status:
            conditions:
              - {type: Degraded, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z'}
  quiet:
    - objects:
        - kind: Job
          metadata: {name: pruner, namespace: openshift-image-registry}
          status:
            conditions:
              - {type: Failed, status: 'True', lastTransitionTime: '2024-01-01T11:00:00Z', reason: BackoffLimitExceeded}
